// The engine's bytes. The single file has a module in this one's place, with the bytes inside.
import { fetchEngine } from "./common/www/loading.js";

export const fetchWasm = () => fetchEngine(new URL("find_your_dogs_bg.wasm", import.meta.url));
