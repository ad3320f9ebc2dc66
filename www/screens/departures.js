// The moves on offer, as a list.
import { fill, html } from "../../common/www/dom.js";
import { hasChanged } from "../app/changed.js";
import { ACTIONS, moveButton } from "../map/offer.js";

/** A dazed player's list is longer, so it has short names. @param {HTMLElement} list @param {import("../app/state.js").PageState} state @param {boolean} dazed */
export function drawDepartures(list, { words, view }, dazed) {
  const states = view.map.destinations;
  list.setAttribute("aria-label", words.say(dazed ? "departures.all" : "departures.connected"));
  // Rows are relabelled, because making their buttons anew would be the slowest part of a move.
  if (hasChanged(list, states.length, words.language)) {
    const buttons = () => ACTIONS.map((action) => moveButton(action, 1, words));
    list.replaceChildren(
      ...states.map(() => html("div", {}, html("b", { class: "roundel" }), html("span"), ...buttons())),
    );
  }
  states.forEach((state, index) => {
    const row = list.children[index];
    const [number, name, ...buttons] = row.children;
    fill(number, String(state));
    name.setAttribute("translate", dazed ? "no" : "yes");
    fill(name, dazed ? words.code(state) : words.name(state));
    for (const part of [row, ...buttons]) part.setAttribute("data-to", String(state));
    for (const [place, action] of ACTIONS.entries())
      buttons[place].setAttribute("aria-label", words.move({ action, state }));
  });
}
