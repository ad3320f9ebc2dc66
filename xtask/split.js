// Cuts the front page's wasm in two, so that the coach can arrive later. `www/app/coach-engine.js` joins them again.
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { COACH_METHODS, COURSE_FUNCTIONS } from "../www/app/coach-methods.js";
import { hashOf } from "./bundler.js";

const NAME = "find_your_dogs_bg.wasm";
const FEATURES = "bulk-memory nontrapping-float-to-int sign-ext reference-types multivalue mutable-globals".split(" ");
const COACH_EXPORTS = Object.entries(COACH_METHODS)
  .flatMap(([owner, methods]) => methods.map((method) => `${owner.toLowerCase()}_${method}`))
  .concat(COURSE_FUNCTIONS);

/** Returns the addresses of the two halves. @param {string} site @param {string} parts */
export function splitEngine(site, parts) {
  const whole = join(site, NAME);
  // Halves fit only each other and their sentences, so each release has its own folder.
  const [engine, coach] = [NAME, "coach.wasm"].map((name) => `${parts}/${hashOf(whole, "text/en.json")}/${name}`);
  mkdirSync(join(site, engine, ".."), { recursive: true });
  if (spawnSync("wasm-split", ["--version"]).error) {
    console.error("xtask: Binaryen's npm package has no wasm-split, so the first load includes the coach.");
    copyFileSync(whole, join(site, engine));
    return { engine };
  }
  const kept = neededFirst(execFileSync("wasm-dis", [whole], { encoding: "utf8", maxBuffer: 2 ** 28 }));
  const options = ["--no-placeholders", `--keep-funcs=${[...kept]}`, ...FEATURES.map((name) => `--enable-${name}`)];
  execFileSync("wasm-split", [whole, ...options, "-o1", join(site, engine), "-o2", join(site, coach)]);
  return { engine, coach };
}

/**
 * wasm-bindgen ends each import's name in 16 random digits, which gzip can't shrink. This counts them off instead, in
 * the wasm and in the script that answers them. The names keep their length, so the wasm needs no other change.
 * @param {string} wasm @param {string} script
 */
export function numberImports(wasm, script) {
  const hash = /(?<=__wbg_\w+_)[0-9a-f]{16}\b/g;
  const hashes = [...new Set(readFileSync(script, "latin1").match(hash))];
  const numbered = (/** @type {string} */ one) => String(hashes.indexOf(one)).padStart(16, "0");
  for (const path of [wasm, script])
    writeFileSync(path, readFileSync(path, "latin1").replace(hash, numbered), "latin1");
}

/** Every function that can be reached without calling one of the coach's methods. @param {string} text A module, disassembled. */
function neededFirst(text) {
  /** @param {string} part @param {RegExp} pattern */
  const named = (part, pattern) => [...part.matchAll(pattern)].map(([, name]) => name);
  const bodies = new Map(text.split(/\n (?=\(func )/).map((body) => [named(body, /^\(func \$(\d+)/g)[0], body]));
  const exported = [...text.matchAll(/\(export "(\w+)" \(func \$(\d+)/g)];
  const missing = COACH_EXPORTS.filter((wanted) => !exported.some(([, name]) => name === wanted));
  if (missing.length > 0) throw new Error(`The wasm has no export called ${missing}.`);

  const inTables = named(text, /\(elem .* func (.*)/g).flatMap((list) => named(list, /\$(\d+)/g));
  const doors = exported.filter(([, name]) => !COACH_EXPORTS.includes(name)).map(([, , index]) => index);
  const needed = new Set([...inTables, ...doors]);
  for (const index of needed)
    for (const called of named(String(bodies.get(index)), /call \$(\d+)/g)) needed.add(called);
  return needed;
}
