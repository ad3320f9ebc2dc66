// What a picked state offers: Fly and Call, the coach's move, or why no move is possible.
import { button, fill, find, html, icon, showIf } from "../../common/www/dom.js";
import { cardOf, hintOf } from "../app/state.js";
import { HEIGHT, STATES } from "./geography.js";
import { markerOf } from "./map.js";
import { position } from "./positions.js";
import { has, neighboursOf } from "./routes.js";

/** @import { Action } from "../app/engine.js" */
/** @import { PageState } from "../app/state.js" */

export const ACTIONS = /** @type {const} */ (["fly", "call"]);

/** @param {Action} action @param {number} state @param {PageState["words"]} words */
export function moveButton(action, state, words) {
  const attributes = { "data-to": state, "aria-label": words.move({ action, state }) };
  return button(
    action,
    attributes,
    icon(action === "fly" ? "plane" : "call"),
    html("span", {}, words.say(`action.${action}`)),
  );
}

/** The words for the picked state. Only a refusal is spoken, since buttons speak for themselves. @param {PageState} state */
export function offerOf({ picked, words, view }) {
  const { destinations, location, showsRoutes } = view.map;
  if (!picked || destinations.length === 0) return undefined;
  const routes = words.say("offer.routes", { routes: words.list(neighboursOf(picked, view).map(words.code)) });
  if (has(destinations, picked)) return { routes: showsRoutes ? routes : "" };
  const refusal = words.say(picked === location ? "offer.here" : "offer.far");
  return { routes, refusal, spoken: words.say("offer.refused", { state: words.name(picked), refusal, routes }) };
}

/** @param {ParentNode} root @param {PageState} state */
export function drawOffer(root, state) {
  const { picked, words, view } = state;
  const bubble = find(root, ".offer");
  const offer = offerOf(state);
  const best = hintOf(view)?.best;
  showIf(bubble, offer);
  root.querySelector(`[aria-expanded]:not([data-state="${picked}"])`)?.removeAttribute("aria-expanded");
  if (!picked || !offer) return fill(bubble);

  const heading = [html("b", {}, words.name(picked)), html("small", { translate: "no" }, offer.routes)];
  const buttons = (best ? [best.action] : ACTIONS).map((action) => moveButton(action, picked, words));
  fill(bubble, ...heading, ...(offer.refusal ? [html("p", {}, offer.refusal)] : buttons));
  const marker = markerOf(root, picked);
  const { at } = STATES[picked - 1];
  marker.setAttribute("aria-expanded", "true");
  bubble.setAttribute("aria-label", words.name(picked));
  bubble.classList.toggle("free", !cardOf(state));
  bubble.classList.toggle("below", at[1] < HEIGHT * 0.48);
  for (const [side, share] of Object.entries(position(at))) bubble.style.setProperty(`--${side}`, share);
  // Next to its marker, for Tab and for screen readers.
  if (marker.nextSibling !== bubble) marker.after(bubble);
}
