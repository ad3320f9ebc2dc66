// Standard input, as Node gives it: in Buffers that may hold more than one line.
import { Buffer } from "node:buffer";
import { EventEmitter } from "node:events";
import { host, lack, partOf } from "./host.js";

/** An event that carries each chunk as text, so that readline need not decode it again. */
export const TEXT = Symbol("text");
const STRING_METHODS = ["split", "trim", "trimEnd", "replace", "replaceAll", "startsWith", "endsWith", "match"];

for (const name of STRING_METHODS) {
  Reflect.set(Buffer.prototype, name, () => {
    throw new TypeError(`${name} is not a function of a Buffer`);
  });
}

/** The values of an event, from now until another one. @param {EventEmitter} emitter @param {string} event @param {string} last */
export function iterate(emitter, event, last, onValue = () => {}) {
  /** @type {unknown[]} */
  const values = [];
  let hasEnded = false;
  let wake = () => {};
  emitter.on(event, (value) => {
    values.push(value);
    wake();
  });
  emitter.on(last, () => {
    hasEnded = true;
    wake();
  });
  return (async function* () {
    while (values.length > 0 || !hasEnded) {
      if (values.length === 0) await new Promise((resolve) => (wake = () => resolve(0)));
      if (values.length === 0) continue;
      onValue();
      yield values.shift();
    }
  })();
}

class Input extends EventEmitter {
  fd = 0;
  /** Node stops waiting on a read of descriptor 0, once a program has so much as looked at `process.stdin`. */
  isTouched = false;
  /** Neither, until someone listens or pauses. @type {boolean | undefined} */
  #isFlowing;
  #isText = false;
  #hasEnded = false;
  #unread = "";

  constructor() {
    super();
    this.on("newListener", (event) => {
      if (event === "data") this.#isFlowing ??= true;
    });
  }

  get isWaiting() {
    return !this.#hasEnded && (this.#isFlowing || this.listenerCount("readable") > 0);
  }

  /** Hands the next chunk to whoever is listening. */
  receive() {
    const text = host.read() ?? "";
    this.#hasEnded = !text;
    if (this.listenerCount("readable") > 0) {
      this.#unread += text;
      this.emit("readable");
    } else if (text) {
      this.emit(TEXT, text);
      if (this.listenerCount("data") > 0) this.emit("data", this.#chunkOf(text));
    }
    if (this.#hasEnded) for (const event of ["end", "close"]) this.emit(event);
  }

  read() {
    const text = this.#unread;
    this.#unread = "";
    return text ? this.#chunkOf(text) : null;
  }

  setEncoding() {
    this.#isText = true;
    return this;
  }

  resume() {
    this.#isFlowing = true;
    return this;
  }

  pause() {
    this.#isFlowing = false;
    return this;
  }

  pipe() {
    lack("process.stdin.pipe");
  }

  [Symbol.asyncIterator]() {
    return iterate(this.resume(), "data", "end");
  }

  /** @param {string} text */
  #chunkOf(text) {
    return this.#isText ? text : Buffer.from(new TextEncoder().encode(text));
  }
}

export const stdin = new Input();

let unreadBytes = new Uint8Array();
let hasTriedEarly = false;

/** @param {unknown} file */
const checkIsInput = (file) => file === 0 || file === "/dev/stdin" || lack("files");

/** Only the three standard streams. */
export const fs = partOf("fs", {
  openSync: (/** @type {unknown} */ file) => checkIsInput(file) && 0,
  /** @param {number} file @param {Uint8Array} buffer */
  readSync(file, buffer, offset = 0, length = buffer.length - offset) {
    checkIsInput(file);
    if (unreadBytes.length === 0) {
      hasTriedEarly = stdin.isTouched && !hasTriedEarly;
      if (hasTriedEarly)
        throw Object.assign(new Error("EAGAIN: resource temporarily unavailable, read"), { code: "EAGAIN" });
      unreadBytes = new TextEncoder().encode(host.read() ?? "");
    }
    const given = unreadBytes.subarray(0, length);
    buffer.set(given, offset);
    unreadBytes = unreadBytes.subarray(given.length);
    return given.length;
  },
  /** @param {unknown} file @param {unknown} encoding */
  readFileSync(file, encoding) {
    checkIsInput(file);
    let all = "";
    for (let text = host.read(); text; text = host.read()) all += text;
    return encoding ? all : Buffer.from(all);
  },
  /** @param {number} file @param {unknown} text */
  writeSync: (file, text) => (file === 1 ? host.write : host.print)(String(text)),
  readFile: () => lack("fs.readFile"),
  writeFileSync: () => lack("files"),
  appendFileSync: () => lack("files"),
});
