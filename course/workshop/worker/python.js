// Runs Python bots, in CPython by way of Pyodide.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { serve } from "./serve.js";

/** @import { Table } from "./table.js" */

const SIGINT = 2;
/** Python looks for a signal very often, and the clock need not be read each time. */
const LOOKS_A_CHECK = 32;

serve(async (files) => {
  // Pyodide gets what the page has downloaded, under the media type that it needs, and nothing else from anywhere.
  globalThis.fetch = async (address) => {
    const file = { "pyodide.asm.wasm": files.interpreter, "python_stdlib.zip": files.library }[
      String(address).replace(/.*\//, "")
    ];
    if (!file) throw new TypeError("A bot has no network.");
    return new Response(file, { headers: { "content-type": "application/wasm" } });
  };
  const lockFileContents = await files.packages.text();
  const python = await loadPyodide({ indexURL: "./", lockFileContents, createPyodideModule, jsglobals: {} });
  const runBot = python.runPython(await files.prelude.text(), { globals: python.toPy({}), filename: "prelude.py" });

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
    python.setStdout(into((bytes) => table.write(bytes)));
    python.setStderr(into((bytes) => table.print(decoder.decode(bytes, { stream: true }))));
    python.setInterruptBuffer(signalsOf(table));
    return JSON.parse(runBot(source));
  };
});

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
