// Says how well anyone could do under the chosen settings.
import { html, redraw } from "../common/www/dom.js";
import { gameFromAttributes } from "../options.js";
import { percent } from "../words.js";
import { elementFor } from "./markup.js";

const SLICE_MS = 8;
/** Under this chance, most students will lose most hunts. */
const HARD = 0.5;
let latest = 0;

/** Solves between frames, and gives up when asked about other settings. @param {HTMLElement} line @param {URLSearchParams} [settings] */
export async function showBestPlay(line, settings) {
  const asked = ++latest;
  if (!settings) return redraw(line, "The preview shows your last good settings.");
  const game = gameFromAttributes(elementFor(settings));
  let progress = game.think(0);
  while (progress === "working") {
    redraw(line, "Working out best play…");
    await new Promise((resume) => setTimeout(resume));
    if (asked !== latest) return game.free();
    progress = game.think(SLICE_MS);
  }
  const warning = (/** @type {string} */ text) => html("b", { class: "error" }, text);
  if (progress === "too-large") {
    redraw(line, warning("Too large for the coach to solve."), " It plays, but with no hints, review or score.");
  } else {
    const { win, expectedMoves } = game.bestPlay();
    const chance = html("b", {}, `Best play wins ${percent(Number(win.toFixed(9)), 1)}`);
    const hard = win < HARD ? warning(" Expect many lost hunts.") : "";
    if (win === 0) redraw(line, warning("No hunt can be won."), " Allow more moves, or ask for fewer calls.");
    else redraw(line, chance, ` of hunts, in ${expectedMoves.toFixed(1)} moves on average.`, hard);
  }
  return game.free();
}
