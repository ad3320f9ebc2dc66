// Says how well anyone could do under the chosen settings.

import { solve } from "../coach.js";
import { html, redraw } from "../common/www/dom.js";
import { gameFromAttributes } from "../options.js";
import { percent } from "../words.js";
import { elementFor } from "./markup.js";

/** Under this chance, most students will lose most hunts. */
const HARD = 0.5;
let latest = 0;

/** Gives up when asked about other settings. @param {HTMLElement} line @param {URLSearchParams} [settings] */
export async function showBestPlay(line, settings) {
  const asked = ++latest;
  if (!settings) return redraw(line, "The preview shows your last good settings.");
  const game = gameFromAttributes(elementFor(settings));
  if (game.think(0) === "working") redraw(line, "Working out best play…");
  const isSolved = await solve(game, () => asked === latest);
  if (asked === latest) redraw(line, ...verdict(isSolved ? game.bestPlay() : undefined));
  return game.free();
}

/** @param {import("../find_your_dogs.js").BestPlay | undefined} best */
function verdict(best) {
  const warning = (/** @type {string} */ text) => html("b", { class: "fault" }, text);
  if (!best) return [warning("Too large for the coach to solve."), " It plays, but with no hints, review or score."];
  if (best.win === 0) return [warning("No hunt can be won."), " Allow more moves, or ask for fewer calls."];
  return [
    html("b", {}, `Best play wins ${percent(Number(best.win.toFixed(9)), 1)}`),
    ` of hunts, in ${best.expectedMoves.toFixed(1)} moves on average.`,
    best.win < HARD ? warning(" Expect many lost hunts.") : "",
  ];
}
