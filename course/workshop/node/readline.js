// Node's readline, for input that is no terminal. As there, a line that nobody is waiting for is lost.
import { EventEmitter } from "node:events";
import { host } from "./host.js";
import { iterate, stdin, TEXT } from "./input.js";

/** @typedef {{ write(text: string): void }} Output */
/** @typedef {{ input?: unknown, output?: Output, prompt?: string }} Options */

class Interface extends EventEmitter {
  #output;
  #prompt;
  #isClosed = false;
  /** @type {((line: string) => void) | undefined} */
  #answered;
  /** @type {AsyncGenerator | undefined} */
  #lines;

  /** @param {Options} options Or the input itself. @param {Output} [output] */
  constructor(options, output) {
    super();
    if (options !== /** @type {unknown} */ (stdin) && options?.input !== stdin)
      throw new TypeError("createInterface needs { input: process.stdin }");
    this.#output = options.output ?? output;
    this.#prompt = options.prompt ?? "> ";
    stdin
      .on(TEXT, this.#take)
      .on("end", () => this.close())
      .resume();
  }

  #take = (/** @type {string} */ text) => {
    for (const line of text.trimEnd().split("\n")) {
      const answered = this.#answered;
      this.#answered = undefined;
      if (!this.#lines) host.tookLine();
      if (answered) answered(line);
      else this.emit("line", line);
    }
  };

  /** @param {string} prompt @param {(line: string) => void} [answered] */
  question(prompt, answered) {
    if (this.#isClosed) throw new Error("readline was closed");
    this.#output?.write(prompt);
    this.#answered ??= answered;
    stdin.resume();
  }

  /** @param {string} prompt */
  setPrompt(prompt) {
    this.#prompt = prompt;
  }

  prompt() {
    this.#output?.write(this.#prompt);
  }

  pause() {
    stdin.pause();
    return this;
  }

  resume() {
    stdin.resume();
    return this;
  }

  close() {
    if (this.#isClosed) return;
    this.#isClosed = true;
    stdin.pause().off(TEXT, this.#take);
    this.emit("close");
  }

  [Symbol.asyncIterator]() {
    this.#lines ??= iterate(this, "line", "close", host.tookLine);
    return this.#lines;
  }
}

class PromisingInterface extends Interface {
  /** @param {string} prompt */
  question(prompt) {
    return new Promise((answered) => super.question(prompt, answered));
  }
}

/** @param {typeof Interface} Kind */
const moduleOf = (Kind) => ({
  createInterface: (/** @type {Options} */ options, /** @type {Output} */ output) => new Kind(options, output),
});

export const readline = { ...moduleOf(Interface), promises: moduleOf(PromisingInterface) };
