// Says how well anyone could do under the chosen settings.

import { fill, html } from "../../common/www/dom.js";
import { Setup } from "../../www/app/engine.js";
import { solve } from "../../www/app/solve.js";
import { english } from "../../www/app/words.js";

/** @import { BestPlay } from "../../www/app/engine.js" */

/** Under this chance, most students will lose most hunts. */
const HARD = 0.5;
let latest = 0;

/**
 * Returns why these settings can give no score, if that is so. Gives up when asked about other settings.
 * @param {HTMLElement} line @param {URLSearchParams} [settings]
 */
export async function showBestPlay(line, settings) {
  const asked = ++latest;
  if (!settings) return void fill(line, "The preview shows your last good settings.");
  if (settings.has("puzzles") || settings.has("chapter"))
    return void fill(line, "Each question has a right answer, which the clues are enough to find.");
  const game = new Setup([...settings]).deal();
  if (game.think(0) === "working") fill(line, "Working out best play…");
  await solve(game, () => asked === latest);
  const best = asked === latest && game.think(0) === "ready" ? game.bestPlay() : undefined;
  const fault = faultOf(best);
  game.free();
  if (asked !== latest) return undefined;
  fill(line, ...(fault ? [warning(fault.cause), ` ${fault.remedy}`] : []), ...(best?.win ? verdict(best) : []));
  return fault && `${fault.cause} There would be no score. ${fault.remedy}`;
}

/** @param {string} text */
const warning = (text) => html("b", { class: "fault" }, text);

/** @param {BestPlay | undefined} best */
function faultOf(best) {
  if (best?.win === 0) return { cause: "No hunt can be won.", remedy: "Allow more moves, or ask for fewer calls." };
  return best ? undefined : { cause: "Too large for the coach to solve.", remedy: english.say("coach.remedy") };
}

/** @param {BestPlay} best */
function verdict(best) {
  return [
    html("b", {}, `Best play wins ${english.percent(best.win, 1)}`),
    ` of hunts, in ${best.expectedMoves.toFixed(1)} moves on average.`,
    best.win < HARD ? warning(" Expect many lost hunts.") : "",
  ];
}
