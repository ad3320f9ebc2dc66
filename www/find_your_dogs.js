// The public handle. It shares the element's engine, so a page that has both loads one wasm.
export { Game, startEngine as default, startEngineNow as initSync } from "./app/engine.js";
