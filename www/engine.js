// Starts the engine, once for the whole page.
import init from "./find_your_dogs.js";
import { fetchWasm } from "./wasm.js";

export const engine = init({ module_or_path: fetchWasm() });
