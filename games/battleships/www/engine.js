// The rules, in wasm.
import { fetchEngine } from "../../../common/www/loading.js";
import init from "../../../pkg/battleships.js";
import wasm from "../../../pkg/battleships_bg.wasm";

export * from "../../../pkg/battleships.js";
export const engine = init({ module_or_path: fetchEngine(wasm, import.meta.url) });
