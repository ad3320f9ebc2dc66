// Builds a worker for each of the workshop's languages, and puts what each needs beside it.
import { cpSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { bundle, stampOf } from "./bundler.js";

const PARTS = "parts/workshop";
const WORKERS = "course/workshop/worker";
/** The files that each worker is handed, by the names that it knows them by. */
const LANGUAGES = {
  python: {
    starter: "examples/starter_bot.py",
    files: {
      interpreter: "node_modules/pyodide/pyodide.asm.wasm",
      library: "node_modules/pyodide/python_stdlib.zip",
      packages: "node_modules/pyodide/pyodide-lock.json",
      prelude: `${WORKERS}/prelude.py`,
    },
  },
  javascript: {
    starter: "examples/starter_bot.js",
    files: {
      interpreter: "node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm",
      prelude: `${WORKERS}/prelude.js`,
    },
  },
};
const LICENSED = ["@codemirror/view", "@lezer/highlight", "@jitl/quickjs-wasmfile-release-sync"];
const PYODIDE = `Pyodide is under the Mozilla Public License 2.0, and is unchanged but for being minified. Its source is at
https://github.com/pyodide/pyodide. The CPython inside it is under the Python Software Foundation License.`;

/** Returns what the page needs to know of them. @param {string} site */
export async function buildWorkers(site) {
  /** @param {string} source */
  const copied = (source) => {
    cpSync(source, join(site, PARTS, basename(source)));
    return { address: `${PARTS}/${basename(source)}${stampOf(source)}`, bytes: statSync(source).size };
  };
  /** @type {Record<string, import("../course/workshop/kits.js").Kit>} */
  const kits = {};
  for (const [language, { starter, files }] of Object.entries(LANGUAGES)) {
    // Both interpreters also run in Node, and name its modules.
    const options = { splitting: false, entryNames: `${PARTS}/[name]-[hash]`, external: ["node:*", "ws"] };
    const { outputs } = await bundle([`${WORKERS}/${language}.js`], site, options);
    const needs = Object.entries({ ...files, referee: "pkg/referee_bg.wasm" });
    kits[language] = {
      starter: readFileSync(starter, "utf8"),
      worker: relative(site, Object.keys(outputs)[0]).replaceAll("\\", "/"),
      files: Object.fromEntries(needs.map(([name, source]) => [name, copied(source)])),
    };
  }
  const licences = LICENSED.map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`);
  writeFileSync(join(site, PARTS, "LICENSES.txt"), [PYODIDE, ...licences].join("\n\n\n"));
  return kits;
}
