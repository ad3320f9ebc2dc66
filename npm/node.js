// The handle for Node, whose `fetch` can't read a file.
import { readFile } from "node:fs/promises";
import start from "./find_your_dogs.js";

export * from "./find_your_dogs.js";

/** @param {Parameters<typeof start>[0]} [source] */
export default function init(source) {
  return start(source ?? { module_or_path: readFile(new URL("find_your_dogs_bg.wasm", import.meta.url)) });
}
