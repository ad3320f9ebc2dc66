// Small things that both the map and the panel show.
import { button, html, icon } from "./common/www/dom.js";
import { moveName } from "./words.js";

/** @param {"barking" | "music"} clue @param {boolean} heard */
export function stamp(clue, heard, faded = false) {
  const classes = ["stamp", clue, heard ? "heard" : "", faded ? "faded" : ""];
  return html("i", { class: classes.join(" ") }, icon(clue === "barking" ? "paw" : "note"));
}

/** @param {number} state */
export function moveButtons(state) {
  return /** @type {const} */ ([
    ["fly", "plane", "Fly"],
    ["call", "call", "Call"],
  ]).map(([action, picture, label]) =>
    button(action, { "data-to": state, "aria-label": moveName(action, state) }, icon(picture), html("span", {}, label)),
  );
}
