// What a bot has printed to standard error, for each move of the hunts that can be watched.

/** In characters, for one move. */
const MOST = 2000;
const CUT = "\n… and more, which is left out.";

export class Printed {
  /** @type {Record<number, string[]>} */
  #hunts = {};

  /** @param {number} hunt @param {number} moves Those made so far. @param {string} text */
  add(hunt, moves, text) {
    this.#hunts[hunt] ??= [];
    const before = this.#hunts[hunt][moves] ?? "";
    if (before.length > MOST) return;
    const all = before + text;
    this.#hunts[hunt][moves] = all.length > MOST ? all.slice(0, MOST) + CUT : all;
  }

  /** Returns those, and forgets the rest. @param {number[]} hunts */
  keepOnly(hunts) {
    this.#hunts = Object.fromEntries(hunts.map((hunt) => [hunt, this.#hunts[hunt] ?? []]));
    return this.#hunts;
  }
}
