// The public handle. It shares the element's engine, so a page that has both loads one wasm.
export { initSync } from "../pkg/find_your_dogs.js";
export { Game, startEngine as default } from "./app/engine.js";
