// The rules, in wasm.
import { fetchEngine } from "../../../common/www/loading.js";
import init from "../../../pkg/ark.js";
import wasm from "../../../pkg/ark_bg.wasm";

export * from "../../../pkg/ark.js";
export const engine = init({ module_or_path: fetchEngine(wasm, import.meta.url) });
