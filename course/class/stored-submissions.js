// The class's records, as the browser stores them. Its codes are marked again on each visit.
import { askToKeepStorage, readLines, writeLines } from "../../common/www/storage.js";
import { Submissions } from "../../pkg/submissions.js";
import { solve } from "../../www/app/solve.js";

/** @import { FileReading, ClassRecord } from "../../pkg/submissions.js" */
/** Reads one file into the class, or throws. A file that gives nothing is listed, if asked. @typedef {(path: string, bytes: Uint8Array, isListed: boolean) => FileReading} Read */

const KEY = "find-your-dogs:class:2";
/** It holds only codes, and is no longer added to. */
const FIRST_KEY = "find-your-dogs:class:1";

const stored = () => [FIRST_KEY, KEY].flatMap((key) => readLines("localStorage", key));
/** @param {string[]} lines */
function append(lines) {
  writeLines("localStorage", KEY, [...readLines("localStorage", KEY), ...lines]);
  if (lines.length > 0) askToKeepStorage();
}
/** Lets the page draw and take input. */
export const pause = () => new Promise((resume) => setTimeout(resume));

/** @param {FileReading} reading */
export const givesNothing = ({ codes, lists, bots, isClass }) => codes + lists + bots === 0 && !isClass;

export class StoredSubmissions {
  #progressed;
  #changed;
  /** @type {Submissions | undefined} */
  #submissions;
  /** The lines that it has been given. @type {string[]} */
  #lines = [];
  #isDrawn = false;
  /** So that only one thing is done to the class at a time. @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {(done: number, all: number) => void} progressed @param {(submissions: Submissions) => Promise<void>} changed */
  constructor(progressed, changed) {
    this.#progressed = progressed;
    this.#changed = changed;
  }

  /** Stores what `readAll` reads, in one write. @param {(read: Read) => Promise<void>} readAll */
  addFiles(readAll) {
    return this.#then(async () => {
      const submissions = this.#takeIn(stored());
      const before = this.#lines.length;
      await readAll((path, bytes, isListed) => {
        const reading = submissions.read(path, bytes);
        if (isListed || !givesNothing(reading)) this.#give(reading.lines);
        // A saved class that is all there is, is in a file.
        if (reading.isClass && this.#lines.length === reading.lines.length) this.#give([lineOf({ record: "saved" })]);
        return reading;
      });
      append(this.#lines.slice(before));
    });
  }

  /** @param {ClassRecord} record */
  add(record) {
    return this.#then(() => append([lineOf(record)]));
  }

  clear() {
    return this.#then(() => {
      for (const key of [FIRST_KEY, KEY]) writeLines("localStorage", key, []);
    });
  }

  redraw() {
    return this.#then(() => (this.#isDrawn = false));
  }

  /** Marks whatever this tab or another has stored since. */
  catchUp() {
    return this.#then(() => {});
  }

  /** @param {() => unknown} change @returns {Promise<Submissions>} */
  #then(change) {
    const done = this.#queue.then(change).then(() => this.#mark());
    this.#queue = done.catch(() => {});
    return done;
  }

  async #mark() {
    const submissions = this.#takeIn(stored());
    if (this.#isDrawn) return submissions;
    const all = submissions.unmarked;
    await solve(submissions, () => {
      this.#progressed(all - submissions.unmarked, all);
      return true;
    });
    await this.#changed(submissions);
    this.#progressed(all, all);
    this.#isDrawn = true;
    return submissions;
  }

  /** @param {string[]} lines */
  #takeIn(lines) {
    if (!this.#submissions || this.#lines.some((line, index) => line !== lines[index])) {
      this.#submissions?.free();
      this.#submissions = new Submissions();
      this.#lines = [];
      this.#isDrawn = false;
    }
    this.#give(lines.slice(this.#lines.length));
    return this.#submissions;
  }

  /** @param {string[]} lines */
  #give(lines) {
    for (const line of lines) {
      this.#submissions?.add(line);
      this.#lines.push(line);
      this.#isDrawn = false;
    }
  }
}

/** @param {ClassRecord} record */
const lineOf = (record) => JSON.stringify(record);
