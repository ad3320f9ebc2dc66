// What a picked state offers: Fly and Call, the coach's move, or why no move is possible.
import { button, fill, find, html, icon, showIf } from "../../common/www/dom.js";
import { HEIGHT, STATES } from "./geography.js";
import { markerOf } from "./map.js";
import { position } from "./positions.js";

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
export function offerOf({ picked, words, settings, overview, turn: { status, reveal } }) {
  if (!picked || reveal) return undefined;
  const ends = settings.rules.routes.filter((ends) => ends.some((end) => end === picked)).flat();
  const routes = words.say("offer.routes", {
    routes: words.list(ends.filter((end) => end !== picked).map(words.code)),
  });
  if (overview.destinations.some((state) => state === picked)) return { routes: status.dazed ? "" : routes };
  const refusal = words.say(picked === status.location ? "offer.here" : "offer.far");
  return { routes, refusal, spoken: words.say("offer.refused", { state: words.name(picked), refusal, routes }) };
}

/** @param {ParentNode} root @param {PageState} state */
export function drawOffer(root, state) {
  const [bubble, { picked, hint, words }, offer] = [find(root, ".offer"), state, offerOf(state)];
  showIf(bubble, offer);
  root.querySelector(`[aria-expanded]:not([data-state="${picked}"])`)?.removeAttribute("aria-expanded");
  if (!picked || !offer) return fill(bubble);

  const heading = [html("b", {}, words.name(picked)), html("small", { translate: "no" }, offer.routes)];
  const buttons = (hint ? [hint.action] : ACTIONS).map((action) => moveButton(action, picked, words));
  fill(bubble, ...heading, ...(offer.refusal ? [html("p", {}, offer.refusal)] : buttons));
  const [marker, { at }] = [markerOf(root, picked), STATES[picked - 1]];
  marker.setAttribute("aria-expanded", "true");
  bubble.setAttribute("aria-label", words.name(picked));
  bubble.classList.toggle("free", !state.card);
  bubble.classList.toggle("below", at[1] < HEIGHT * 0.48);
  for (const [side, share] of Object.entries(position(at))) bubble.style.setProperty(`--${side}`, share);
  // Next to its marker, for Tab and for screen readers.
  if (marker.nextSibling !== bubble) marker.after(bubble);
}
