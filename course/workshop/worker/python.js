// Runs a Python bot, in CPython by way of Pyodide.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { confine } from "./confine.js";
import { serve } from "./serve.js";

/** @import { Table } from "./table.js" */

const SIGINT = 2;
/** How Pyodide begins what it writes to standard output as it dies. That is none of the bot's doing. */
const DYING = "Stack (most recent call first)";
/** Python looks for a signal very often, and the clock need not be read each time. */
const LOOKS_A_CHECK = 32;

serve(async (files, mostBytes) => {
  limitMemory(mostBytes);
  // Pyodide gets what the page has downloaded, under the media type that it needs, and nothing else from anywhere.
  globalThis.fetch = async (address) => {
    const file = { "pyodide.asm.wasm": files.interpreter, "python_stdlib.zip": files.library }[
      String(address).replace(/.*\//, "")
    ];
    if (!file) throw new TypeError("A bot has no network.");
    return new Response(file, { headers: { "content-type": "application/wasm" } });
  };
  const lockFileContents = await files.packages.text();
  // A set of strings then has the same order in every run, and the temp folder is the bot's own.
  const env = { PYTHONHASHSEED: "0", TMPDIR: "/var/tmp" };
  const python = await loadPyodide({ indexURL: "./", lockFileContents, createPyodideModule, jsglobals: {}, env });
  const runBot = python.runPython(await files.prelude.text(), { globals: python.toPy({}), filename: "prelude.py" });
  confine();

  return (source, table) => {
    const encoder = new TextEncoder();
    const decoder = new TextDecoder();
    /** @param {(bytes: Uint8Array) => void} take */
    const into = (take) => ({
      write(/** @type {Uint8Array} */ bytes) {
        take(bytes);
        return bytes.length;
      },
    });
    let unread = new Uint8Array();
    python.setStdin({
      read(/** @type {Uint8Array} */ buffer) {
        if (unread.length === 0) unread = encoder.encode(table.read());
        const given = unread.subarray(0, buffer.length);
        buffer.set(given);
        unread = unread.subarray(given.length);
        return given.length;
      },
    });
    let lastWords = "";
    python.setStdout(
      into((bytes) => {
        const text = decoder.decode(bytes);
        if (lastWords || text.startsWith(DYING)) lastWords += text;
        else table.write(bytes);
      }),
    );
    const errors = new TextDecoder();
    python.setStderr(into((bytes) => table.print(errors.decode(bytes, { stream: true }))));
    python.setInterruptBuffer(signalsOf(table));
    try {
      return JSON.parse(runBot(source, () => table.tookLine()));
    } catch (error) {
      if (!/stack|recursion/i.test(String(error))) throw error;
      return tooDeep(lastWords);
    }
  };
});

/** Recursion through C, as under `@cache`, fills the browser's stack before Python's own limit. @param {string} stack */
function tooDeep(stack) {
  const text = "RecursionError: maximum recursion depth exceeded";
  const line = Number(/"bot\.py", line (\d+)/.exec(stack)?.[1]) || undefined;
  return { status: 1, error: { text, line, trace: [...stack.split("\n", 6), text].join("\n") } };
}

/** Stands in for shared memory, which a static host can't give. It interrupts once, so that the prelude can report. @param {Table} table */
function signalsOf(table) {
  let looks = 0;
  let isSent = false;
  const signals = {
    get 0() {
      if (isSent || ++looks % LOOKS_A_CHECK > 0 || !table.mustStop()) return 0;
      isSent = true;
      return SIGINT;
    },
    set 0(_cleared) {},
  };
  return /** @type {Int32Array} */ (/** @type {unknown} */ (signals));
}

/** Python takes a refusal to grow as being out of memory. @param {number} mostBytes */
function limitMemory(mostBytes) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > mostBytes) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}
