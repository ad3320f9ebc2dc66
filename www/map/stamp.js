// The round stamp that records a clue, on the map and in the panel.
import { html, icon, showIf } from "../../common/www/dom.js";

export const WHO = /** @type {const} */ (["dogs", "jarnaby"]);
export const CLUES = /** @type {const} */ (["barking", "music"]);
export const CLUE_OF = /** @type {const} */ ({ dogs: "barking", jarnaby: "music" });
export const CLUE_ICONS = { barking: "paw", music: "note" };

/** @param {"barking" | "music"} clue */
export function stamp(clue, isHeard = false) {
  return html("i", { class: `stamp ${clue}${isHeard ? " heard" : ""}` }, icon(CLUE_ICONS[clue]));
}

/** @param {Element} stamp @param {boolean | undefined} isHeard Missing where nothing is known. */
export function drawStamp(stamp, isHeard, isStale = false) {
  showIf(stamp, isHeard !== undefined);
  stamp.classList.toggle("heard", Boolean(isHeard));
  stamp.classList.toggle("faded", isStale);
}
