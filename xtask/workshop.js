// Builds a worker for each of the workshop's languages, and puts what each needs beside it.
import { cpSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { bundle, stampOf } from "./bundler.js";

const PARTS = "parts/workshop";
const WORKERS = "course/workshop/worker";
const BUILT = "target/workshop";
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
      interpreter: "node_modules/quickjs-wasi/quickjs.wasm",
      encoding: "node_modules/quickjs-wasi/extensions/encoding/encoding.so",
      cloning: "node_modules/quickjs-wasi/extensions/structured-clone/structured-clone.so",
      prelude: `${BUILT}/node.js`,
    },
  },
};
const LICENSED = [
  "@codemirror/view",
  "@lezer/highlight",
  "quickjs-wasi",
  "ses",
  "buffer",
  "events",
  "node-inspect-extracted",
];
const PYODIDE = `Pyodide is under the Mozilla Public License 2.0, and is unchanged but for being minified. Its source is at
https://github.com/pyodide/pyodide. The CPython inside it is under the Python Software Foundation License.`;

/** Returns what the page needs to know of them. @param {string} site */
export async function buildWorkers(site) {
  /** @param {string} source */
  const copied = (source) => {
    cpSync(source, join(site, PARTS, basename(source)));
    return { address: `${PARTS}/${basename(source)}${stampOf(source)}`, bytes: statSync(source).size };
  };
  await bundle(["course/workshop/node/node.js"], BUILT, {
    splitting: false,
    format: "iife",
    alias: { "node:buffer": "buffer", "node:events": "events" },
  });
  cpSync("examples/StarterBot.java", join(site, "StarterBot.java"));
  /** @type {Record<string, import("../course/workshop/kits.js").Kit>} */
  const kits = {};
  for (const [language, { starter, files }] of Object.entries(LANGUAGES)) {
    const options = {
      splitting: false,
      entryNames: `${PARTS}/[name]-[hash]`,
      // Pyodide also runs in Node, and names its modules.
      external: ["node:*", "ws"],
      // An import() left in a library would be a way to the network that confining the worker can't take away.
      supported: { "dynamic-import": false },
    };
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
