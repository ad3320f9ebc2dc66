// Says how well anyone could do under the chosen settings.

import { fill, html } from "../../common/www/dom.js";
import { percent, Setup, solve } from "../../www/app/engine.js";

/** Under this chance, most students will lose most hunts. */
const HARD = 0.5;
let latest = 0;

/** Gives up when asked about other settings. @param {HTMLElement} line @param {URLSearchParams} [settings] */
export async function showBestPlay(line, settings) {
  const asked = ++latest;
  if (!settings) return fill(line, "The preview shows your last good settings.");
  const game = new Setup([...settings]).deal();
  if (game.think(0) === "working") fill(line, "Working out best play…");
  const isSolved = await solve(game, () => asked === latest);
  if (asked === latest) fill(line, ...verdict(isSolved ? game.bestPlay() : undefined));
  return game.free();
}

/** @param {import("../../www/app/engine.js").BestPlay | undefined} best */
function verdict(best) {
  const warning = (/** @type {string} */ text) => html("b", { class: "fault" }, text);
  if (!best) return [warning("Too large for the coach to solve."), " It plays, but with no hints, review or score."];
  if (best.win === 0) return [warning("No hunt can be won."), " Allow more moves, or ask for fewer calls."];
  return [
    html("b", {}, `Best play wins ${percent(best.win, 1)}`),
    ` of hunts, in ${best.expectedMoves.toFixed(1)} moves on average.`,
    best.win < HARD ? warning(" Expect many lost hunts.") : "",
  ];
}
