// Lets the coach work between frames, since some hosts refuse workers.

/** Short enough to leave time for a frame. */
const SLICE_MS = 8;

/**
 * @param {{ think(ms: number): import("./engine.js").Progress }} thinker
 * @param {() => boolean} isWanted It is asked before each slice, and stops the work by saying no.
 */
export async function solve(thinker, isWanted = () => true) {
  do await new Promise((resume) => setTimeout(resume));
  while (isWanted() && thinker.think(SLICE_MS) === "working");
}
