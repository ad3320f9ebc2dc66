// The rules, in wasm.
import { fetchEngine } from "../../../common/www/loading.js";
import init from "../../../pkg/escape.js";
import wasm from "../../../pkg/escape_bg.wasm";

export * from "../../../pkg/escape.js";
export const engine = init({ module_or_path: fetchEngine(wasm, import.meta.url) });
