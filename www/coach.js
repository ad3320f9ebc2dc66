// Asks the coach without holding up the page.

/** @import { Game } from "./find_your_dogs.js" */
/** @import { View } from "./view.js" */

const SLICE_MS = 8;
/** So that several questions about one game share one loop. @type {WeakMap<Game, Promise<boolean>>} */
const solving = new WeakMap();

/** False if the game is too large. @param {Game} game */
export function solved(game) {
  const answer = solving.get(game) ?? solve(game);
  solving.set(game, answer);
  return answer;
}

/** Solves between frames, since some hosts refuse workers. @param {Game} game */
export async function solve(game, isWanted = () => true) {
  while (isWanted()) {
    await new Promise((resume) => setTimeout(resume));
    const progress = game.think(SLICE_MS);
    if (progress !== "working") return progress === "ready";
  }
  return false;
}

/** @param {View} view @param {Game} game */
export async function askHint(view, game) {
  if (!(await isReady(view, game))) return;
  const hint = game.hint();
  if (hint) view.showHint(hint);
  else view.notify("No move can win this hunt now, so the coach has no advice.");
}

/** @param {View} view @param {Game} game */
export async function openReview(view, game) {
  if ((await view.loadExtras()) && (await isReady(view, game))) view.showReview(0);
}

/** False if the game is too large, or if the player has moved on in the meantime. @param {View} view @param {Game} game */
async function isReady(view, game) {
  const asked = view.scene?.turn;
  view.showThinking();
  const ready = await solved(game);
  if (asked !== view.scene?.turn) return false;
  view.cancel();
  if (!ready) view.notify("These settings have too many positions for the coach to solve. The odds still work.");
  return ready;
}
