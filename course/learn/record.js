// What this browser has done in the school. Lines are only ever added, to what is stored at that moment.
import { readLines, writeLines } from "../../common/www/storage.js";

const START = "find-your-dogs:learn:1:";

/** @param {string} name */
export const linesOf = (name) => readLines("localStorage", START + name);

/** @param {string} name @param {string} line */
export const addLine = (name, line) => writeLines("localStorage", START + name, [...linesOf(name), line]);

/** @param {number | "hunt"} stop */
export const hasPassed = (stop) => linesOf("levels").includes(String(stop));

/** @param {number | "hunt"} stop */
export function pass(stop) {
  if (!hasPassed(stop)) addLine("levels", String(stop));
}

/** Puzzles from a teacher's seed have a record each, so the seeds are listed too. */
export function clearAll() {
  for (const name of [...linesOf("seeds"), "levels", "puzzles", "mistakes", "seeds"])
    writeLines("localStorage", START + name, []);
}
