// Keeps the first attempt at each seed: every finished hunt, and a daily hunt from its start.

import { isDaily } from "./calendar.js";
import { readLines, writeLines } from "./common/www/storage.js";
import { Game } from "./find_your_dogs.js";

/** A line for each hunt: its seed, a space and its save code. */
const KEY = "find-your-dogs:results:1";

/** @param {Game} game @param {string} before The code that this one follows from. */
export function record(game, before) {
  const { seed } = game.settings();
  if (!game.turn().reveal && !isDaily(seed)) return;
  const first = firstAttempt(seed);
  if (first && (first.turn().reveal || first.save() !== before)) return;
  const others = readLines("localStorage", KEY).filter((line) => line !== `${seed} ${before}`);
  writeLines("localStorage", KEY, [...others, `${seed} ${game.save()}`]);
}

/** @param {string} seed */
export function firstAttempt(seed) {
  return readLines("localStorage", KEY)
    .filter((line) => line.startsWith(`${seed} `))
    .map(load)
    .find(Boolean);
}

/** With a gap for each line that can't be read, which stays where it is. */
export function attempts() {
  return readLines("localStorage", KEY).map(load);
}

/** @param {string} line */
function load(line) {
  try {
    return Game.load(line.slice(line.indexOf(" ")));
  } catch {
    return undefined;
  }
}
