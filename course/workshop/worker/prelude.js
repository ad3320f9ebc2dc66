// The little of Node that a bot needs: console, process, readline and timers. It runs inside QuickJS, before the bot.
{
  /** @typedef {(...values: any[]) => unknown} Callback */
  /** The worker's side of the game, to which this adds what the language needs. @type {Record<string, Callback>} */
  const host = Reflect.get(globalThis, "host");
  Reflect.deleteProperty(globalThis, "host");

  /** Nobody else would hear of an error in an async function. @param {any} result */
  const watch = (result) => void (result instanceof Promise && result.catch(crash));
  /** @param {any} thrown */
  const crash = (thrown) =>
    host.crash(
      thrown instanceof Error ? { ...thrown, name: thrown.name, message: thrown.message, stack: thrown.stack } : thrown,
    );

  /** Gives out values as events, or to a `for await`. */
  class Source {
    /** @type {Record<string, Callback[]>} */
    #listeners = {};
    #event;

    /** @param {string} event The one that carries its values. */
    constructor(event) {
      this.#event = event;
    }

    get isHeard() {
      return Boolean(this.#listeners[this.#event]?.length);
    }

    /** @param {string} event @param {Callback} listener */
    on(event, listener) {
      this.#listeners[event] = [...(this.#listeners[event] ?? []), listener];
      return this;
    }

    /** @param {string} event @param {Callback} listener */
    off(event, listener) {
      this.#listeners[event] = this.#listeners[event]?.filter((other) => other !== listener);
      return this;
    }

    /** @param {string} event @param {Callback} listener */
    once(event, listener) {
      /** @type {Callback} */
      const single = (value) => this.off(event, single) && listener(value);
      return this.on(event, single);
    }

    /** @param {string} event @param {unknown} [value] */
    emit(event, value) {
      for (const listener of this.#listeners[event] ?? []) watch(listener(value));
    }

    setEncoding() {
      return this;
    }

    resume() {
      return this;
    }

    [Symbol.asyncIterator]() {
      /** @type {Callback[]} */
      const waiting = [];
      /** @type {IteratorResult<unknown>[]} */
      const ready = [];
      const give = (/** @type {IteratorResult<unknown>} */ result) =>
        (waiting.shift() ?? ready.push.bind(ready))(result);
      this.on(this.#event, (value) => give({ value })).on("close", () => give({ done: true, value: undefined }));
      return {
        next: async () => ready.shift() ?? new Promise((resolve) => waiting.push(resolve)),
        // A loop that is left by an error is closed while that error is on its way out.
        return: async () => ({ done: true }),
        [Symbol.asyncIterator]() {
          return this;
        },
      };
    }
  }

  const stdin = new Source("data");
  let hasEnded = false;
  /** Time doesn't pass here, so they run in the order that they are due. @type {{ due: number, run: Callback }[]} */
  let timers = [];
  let now = 0;

  function createInterface() {
    const lines = new Source("line");
    const take = (/** @type {string} */ line) => lines.emit("line", line.trimEnd());
    const close = () => {
      stdin.off("data", take).off("end", close);
      lines.emit("close");
    };
    /** @param {string} prompt @param {Callback} [answered] */
    const question = (prompt, answered) => {
      host.write(prompt);
      return answered ? void lines.once("line", answered) : new Promise((resolve) => lines.once("line", resolve));
    };
    stdin.on("data", take).on("end", close);
    return Object.assign(lines, { close, question });
  }

  /** @param {unknown} value @returns {string} */
  function shown(value) {
    if (typeof value !== "object" || value instanceof Error) return String(value);
    return JSON.stringify(value, (_, part) => (part instanceof Set || part instanceof Map ? [...part] : part));
  }
  /** @param {Callback} write */
  const logTo =
    (write) =>
    (/** @type {unknown[]} */ ...values) =>
      void write(`${values.map(shown).join(" ")}\n`);
  /** @param {Callback} write */
  const streamTo = (write) => ({ write: (/** @type {unknown} */ text) => !write(String(text)) });

  /** @param {any} value @returns {unknown} */
  function structuredClone(value) {
    if (typeof value !== "object" || value === null) return value;
    if (Symbol.iterator in value)
      return Array.isArray(value) ? value.map(structuredClone) : new value.constructor([...value].map(structuredClone));
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, structuredClone(part)]));
  }

  /** @param {string} name */
  function require(name) {
    const found = MODULES[name.replace("node:", "")];
    if (!found) throw new Error(`The workshop has no module "${name}". A bot here can use readline and process.`);
    return found;
  }
  const module = { exports: {} };

  const process = {
    stdin,
    stdout: streamTo(host.write),
    stderr: streamTo(host.print),
    argv: ["node", "bot.js"],
    env: {},
    exit(status = 0) {
      host.exit(status);
      throw new Error("exit");
    },
  };
  /** @type {Record<string, object>} */
  const MODULES = { readline: { createInterface }, "readline/promises": { createInterface }, process };
  const out = logTo(host.write);
  const errors = logTo(host.print);

  Object.assign(globalThis, {
    process,
    console: { log: out, info: out, debug: out, error: errors, warn: errors },
    require: Object.assign(require, { main: module }),
    module,
    structuredClone,
    $watch: watch,
    /** @param {Callback} run */
    setTimeout(run, delay = 0) {
      const timer = { due: now + delay, run };
      timers = [...timers, timer].sort((one, other) => one.due - other.due);
      return timer;
    },
    /** @param {unknown} timer */
    clearTimeout(timer) {
      timers = timers.filter((other) => other !== timer);
    },
  });

  Object.assign(host, {
    watch,
    /** Runs a timer if there is one, and says what the bot is waiting for. */
    idle() {
      const timer = timers.shift();
      if (!timer) return stdin.isHeard && !hasEnded ? "input" : "nothing";
      now = timer.due;
      watch(timer.run());
      return "timers";
    },
    give: (/** @type {string} */ line) => stdin.emit("data", line),
    end() {
      hasEnded = true;
      for (const event of ["end", "close"]) stdin.emit(event);
    },
  });
}
