// The part of Node that a bot needs. It is no kinder than Node, so that a bot which works here works when it is marked.
import "./builtins.js";
import { Buffer } from "node:buffer";
import { EventEmitter } from "node:events";
import { format, inspect } from "node-inspect-extracted";
import { host, lack, partOf } from "./host.js";
import { fs, stdin } from "./input.js";
import { readline } from "./readline.js";
import { hasTimers, runNextTimer, timerFunctions } from "./timers.js";

const PATH = "/bot.js";

/** @param {number} fd @param {(text: string) => void} write */
const outputTo = (fd, write) =>
  Object.assign(new EventEmitter(), {
    fd,
    /** @param {unknown} text @param {unknown[]} more */
    write(text, ...more) {
      if (typeof text !== "string" && !Buffer.isBuffer(text)) throw new TypeError("write takes a string or a Buffer");
      write(String(text));
      const done = more.at(-1);
      if (typeof done === "function") queueMicrotask(() => done());
      return true;
    },
  });

const process = Object.assign(new EventEmitter(), {
  stdout: outputTo(1, host.write),
  stderr: outputTo(2, host.print),
  argv: ["node", PATH],
  env: {},
  nextTick: (/** @type {Function} */ run, /** @type {unknown[]} */ ...values) => queueMicrotask(() => run(...values)),
  exit(status = 0) {
    host.exit(status);
    throw new Error("The bot has exited.");
  },
  ...Object.fromEntries(
    ["cwd", "hrtime", "memoryUsage", "openStdin", "uptime"].map((name) => [name, () => lack(`process.${name}`)]),
  ),
});
Object.defineProperty(process, "stdin", { enumerable: true, get: () => Object.assign(stdin, { isTouched: true }) });

/** @param {(text: string) => void} write */
const logTo =
  (write) =>
  (/** @type {unknown[]} */ ...values) =>
    write(`${format(...values)}\n`);
const [log, error] = [host.write, host.print].map(logTo);
const console = partOf("console", {
  ...{ log, info: log, debug: log, dir: log, table: log },
  ...{ error, warn: error, trace: error },
  assert: (/** @type {unknown} */ isTrue, /** @type {unknown[]} */ ...values) =>
    isTrue || error(`Assertion failed: ${format(...values)}`),
});

const sleep = (/** @type {number} */ delay) => new Promise((resolve) => timerFunctions.setTimeout(resolve, delay));
/** @type {Record<string, object>} */
const MODULES = {
  buffer: { Buffer },
  console,
  events: EventEmitter,
  fs,
  process,
  readline,
  "readline/promises": readline.promises,
  "timers/promises": { setTimeout: sleep },
  util: partOf("util", { format, inspect }),
};

/** @param {string} name */
const moduleNamed = (name) => MODULES[name.replace("node:", "")] ?? lack(`module "${name}"`);

Object.assign(globalThis, { global: globalThis, process, console, Buffer }, timerFunctions);

/** What the worker calls. */
const node = {
  /** @param {Function} script A bot that is no ES module, as a function. */
  runScript(script) {
    const module = { exports: {} };
    const require = Object.assign((/** @type {string} */ name) => moduleNamed(name), { main: module });
    script.call(module.exports, module.exports, require, module, PATH, "/");
  },

  /** The source of a module that a bot imports. @param {string} name */
  sourceOf(name) {
    const module = moduleNamed(name);
    const names = Object.keys(module).filter((key) => !key.startsWith("_"));
    Reflect.set(globalThis, Symbol.for(name), module);
    return `const module = globalThis[Symbol.for(${JSON.stringify(name)})];
      export default module;
      export const { ${names.join()} } = module;`;
  },

  /** Whether the bot has asked to hear of an error, and so outlives it. @param {unknown} thrown */
  catches: (thrown) => process.emit("unhandledRejection", thrown) || process.emit("uncaughtException", thrown),

  /** One turn of the event loop. Returns whether there was anything to do. */
  step() {
    if (stdin.isWaiting && (host.canRead() || !hasTimers())) stdin.receive();
    else if (hasTimers()) runNextTimer();
    else return false;
    return true;
  },
};
Object.assign(host, node);
