// Made-up students, for the tests, the benchmark and the pictures. They play through the same engine as the page.
import { readFileSync } from "node:fs";
import { insistently } from "../common/www/patience.js";
import { Game, initSync, Session, Setup } from "../pkg/find_your_dogs.js";

/** @import { QuizProgress } from "../pkg/find_your_dogs.js" */

initSync({ module: readFileSync("pkg/find_your_dogs_bg.wasm") });

/** @param {string} query */
const setupOf = (query) => new Setup([...new URLSearchParams(query)]);

/** Numbers from 0 up to 1, the same for each seed. @param {number} seed */
function diceOf(seed) {
  let state = (seed + 1) * 7919;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/**
 * The hand-in code for an activity of hunts. Each move is the coach's, or with the chance `slips` any other.
 * @param {string} name @param {string} query @param {{ seed?: number, slips?: number, hunts?: number }} how
 */
export function handInHunts(name, query, { seed = 0, slips = 0, hunts = Infinity } = {}) {
  const [setup, roll] = [setupOf(query), diceOf(seed)];
  // In place of the random seed that the page would deal.
  const session = new Session(setupOf(`seed=s${seed.toString(36).padStart(5, "0")}&${query}`), false);
  const game = session.game();
  for (let played = 0; played < hunts && session.overview().isScoring; played++) {
    const twin = new Game({ seed: game.settings().seed, rules: game.settings().rules });
    while (!game.turn().reveal) {
      const moves = twin.advice();
      const { action, state } = (roll() < slips ? moves[Math.floor(roll() * moves.length)] : moves[0]) ?? {};
      for (const copy of [game, twin]) action ? copy[action](state) : copy.quit();
    }
    session.followActivity(game);
    game.playAgain();
    session.followActivity(game);
  }
  return setup.handIn(session.overview().record.text, name);
}

/** The code for an activity of questions. @param {string} name @param {string} query @param {string[]} answers */
export function handInAnswers(name, query, answers) {
  const setup = setupOf(query);
  /** @param {string | undefined} record */
  const after = (record, answer = "", index = 0) =>
    /** @type {QuizProgress} */ (insistently(() => setup.quiz(record, index, answer))).record;
  return setup.handIn(answers.reduce(after, after(undefined)), name);
}

/** A chat in which each has posted three hunts. @param {number} size @param {(index: number) => string} nameOf */
export function chatLog(size, nameOf = (index) => `Student ${index + 1}`) {
  const query = "assignment=Week 3&preset=careful&hunts=3&coach=after";
  const post = (/** @type {number} */ seed) =>
    `[09:41] ${nameOf(seed)}: ${handInHunts(nameOf(seed), query, { seed, slips: (seed % 7) / 25 })}`;
  return Array.from({ length: size }, (_, seed) => post(seed)).join("\n");
}
