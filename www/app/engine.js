// The rules, in wasm.
import { fetchEngine } from "../../common/www/loading.js";
import init, { initSync } from "../../pkg/find_your_dogs.js";
import wasm from "../../pkg/find_your_dogs_bg.wasm";

export * from "../../pkg/find_your_dogs.js";

/** @type {ReturnType<typeof init> | undefined} */
let started;

/** Once for the whole page, however many ask. A start that failed may be tried again. @param {Parameters<typeof init>[0]} [source] */
export function startEngine(source) {
  started ??= init(source ?? { module_or_path: fetchEngine(wasm, import.meta.url) }).catch((error) => {
    started = undefined;
    throw error;
  });
  return started;
}

/** @param {Parameters<typeof initSync>[0]} source */
export function startEngineNow(source) {
  const engine = initSync(source);
  started = Promise.resolve(engine);
  return engine;
}
