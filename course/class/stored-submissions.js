// The class's codes. They are stored as they were found, and marked again on each visit.
import { readLines, writeLines } from "../../common/www/storage.js";
import { findCodes, Submissions } from "../../pkg/submissions.js";

const KEY = "find-your-dogs:class:1";
/** Of marking, between two pictures of its progress. */
const SLICE_MS = 40;

const stored = () => readLines("localStorage", KEY);

export class StoredSubmissions {
  #progressed;
  #changed;
  /** @type {Submissions | undefined} */
  #submissions;
  /** The stored lines that the submissions holds: a code, a space and its place. @type {string[]} */
  #marked = [];
  /** One catching-up at a time. */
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
      [this.#submissions, this.#marked] = [new Submissions(), []];
    } else if (lines.length === this.#marked.length) return;
    let pauseAt = performance.now() + SLICE_MS;
    while (this.#marked.length < lines.length) {
      const line = lines[this.#marked.length];
      const [code, ...place] = line.split(" ");
      if (this.#submissions.add(code, place.join(" "))) this.#marked.push(line);
      if (performance.now() < pauseAt) continue;
      this.#progressed(this.#marked.length, lines.length);
      await new Promise((resume) => setTimeout(resume));
      pauseAt = performance.now() + SLICE_MS;
    }
    this.#progressed(lines.length, lines.length);
    this.#changed(this.#submissions);
  }
}
