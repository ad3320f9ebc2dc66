// A hunt's pencil marks, and their stored form: "25.3 .0 SEED" crosses off states 2 and 5 for the dogs, as of move 3.

/** @import { Turn, Who } from "../app/engine.js" */
/** @typedef {Record<Who, { states: number[], move: number }>} Marks */

export const HIDDEN = /** @type {const} */ (["dogs", "jarnaby"]);
/** @type {Marks} */
export const NO_MARKS = { dogs: { states: [], move: 0 }, jarnaby: { states: [], move: 0 } };
const LINE = /^([1-8]*)\.(\d+) ([1-8]*)\.(\d+) (.+)$/;
const MOST_HUNTS = 20;
const RUNS = { dogs: ["good-call", "startled-dogs"], jarnaby: ["met-jarnaby"] };

/** @param {string[]} lines @param {string} seed @returns {Marks} */
export function marksIn(lines, seed) {
  const parts = lines.map((line) => LINE.exec(line)).find((parts) => parts?.[5] === seed);
  if (!parts) return NO_MARKS;
  const [dogs, jarnaby] = [1, 3].map((at) => ({ states: [...parts[at]].map(Number), move: Number(parts[at + 1]) }));
  return { dogs, jarnaby };
}

/** @param {string[]} lines @param {string} seed @param {Marks} marks */
export function withMarks(lines, seed, marks) {
  const others = lines.filter((line) => LINE.exec(line)?.[5] !== seed);
  if (HIDDEN.every((who) => marks[who].states.length === 0)) return others;
  const own = HIDDEN.map((who) => `${marks[who].states.join("")}.${marks[who].move}`);
  return [...others, `${own.join(" ")} ${seed}`].slice(-MOST_HUNTS);
}

/** Whether they have run since their marks were last touched. @param {Marks} marks @param {Who} who @param {Turn[]} log */
export function isStale(marks, who, log) {
  const { states, move } = marks[who];
  return states.length > 0 && log.slice(move + 1).some(({ event }) => RUNS[who].includes(event));
}
