// The rules, in wasm.
import { fetchEngine } from "../../common/www/loading.js";
import init, { initSync, traceWith } from "../../pkg/find_your_dogs.js";
import wasm from "../../pkg/find_your_dogs_bg.wasm";
import { english } from "./english.js";

export * from "../../pkg/find_your_dogs.js";

const SLICE_MS = 8;
/** @type {ReturnType<typeof init> | undefined} */
let started;

/** Once for the whole page, however many ask. A start that failed may be tried again. @param {Parameters<typeof init>[0]} [source] */
export function startEngine(source) {
  started ??= init(source ?? { module_or_path: fetchEngine(wasm, import.meta.url) }).then(traced, (error) => {
    started = undefined;
    throw error;
  });
  return started;
}

/** @template T @param {T} engine */
function traced(engine) {
  // A first argument is a format string, which users' text must not be.
  traceWith((/** @type {string} */ line) => console.log("%s", english.told(line)));
  return engine;
}

/** @param {Parameters<typeof initSync>[0]} source */
export function startEngineNow(source) {
  const engine = traced(initSync(source));
  started = Promise.resolve(engine);
  return engine;
}

/**
 * Solves between frames, since some hosts refuse workers. False if the game is too large, or no longer wanted.
 * @param {import("../../pkg/find_your_dogs.js").Game} game @param {() => boolean} isWanted
 */
export async function solve(game, isWanted) {
  for (;;) {
    await new Promise((resume) => setTimeout(resume));
    if (!isWanted()) return false;
    const progress = game.think(SLICE_MS);
    if (progress !== "working") return progress === "ready";
  }
}
