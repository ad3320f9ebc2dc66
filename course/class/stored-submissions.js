// The class's codes. They are stored as they were found, and marked again on each visit.
import { readLines, writeLines } from "../../common/www/storage.js";
import { findCodes, Submissions } from "../../pkg/submissions.js";
import { solve } from "../../www/app/solve.js";

const KEY = "find-your-dogs:class:1";

const stored = () => readLines("localStorage", KEY);

export class StoredSubmissions {
  #progressed;
  #changed;
  /** @type {Submissions | undefined} */
  #submissions;
  /** The stored lines that have been marked. Each is a code, a space and its place. @type {string[]} */
  #marked = [];
  /** So that only one lot of lines is marked at a time. */
  #queue = Promise.resolve();

  /** @param {(done: number, all: number) => void} progressed @param {(submissions: Submissions) => void} changed */
  constructor(progressed, changed) {
    this.#progressed = progressed;
    this.#changed = changed;
  }

  /** Stores the codes in a text, and returns how many there were. It throws past a limit. @param {string} source @param {Uint8Array} text */
  add(source, text) {
    const lines = stored();
    const found = findCodes(source.replace(/\s/g, " "), text, lines.length);
    writeLines("localStorage", KEY, [...lines, ...found.map(({ code, place }) => `${code} ${place}`)]);
    return found.length;
  }

  clear() {
    writeLines("localStorage", KEY, []);
    return this.catchUp();
  }

  /** @param {string} [assignment] */
  async csv(assignment) {
    await this.catchUp();
    return String(this.#submissions?.csv(assignment));
  }

  /** Marks whatever this tab or another has stored since. */
  catchUp() {
    this.#queue = this.#queue.then(() => this.#mark(stored()));
    return this.#queue;
  }

  /** @param {string[]} lines */
  async #mark(lines) {
    if (!this.#submissions || this.#marked.some((line, index) => line !== lines[index])) {
      this.#submissions?.free();
      this.#submissions = new Submissions();
      this.#marked = [];
    } else if (lines.length === this.#marked.length) return;
    const submissions = this.#submissions;
    for (const line of lines.slice(this.#marked.length)) {
      const [code, ...place] = line.split(" ");
      submissions.add(code, place.join(" "));
    }
    await solve(submissions, () => {
      this.#progressed(lines.length - submissions.unmarked, lines.length);
      return true;
    });
    this.#marked = lines;
    this.#progressed(lines.length, lines.length);
    this.#changed(this.#submissions);
  }
}
