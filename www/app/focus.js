// Decides where the focus goes when the picture changes.
import { find } from "../../common/www/dom.js";
import { markerOf } from "../map/map.js";
import { hintOf } from "./state.js";

/** @import { PageState } from "./state.js" */

/** Where it goes when what held it has gone. On a heading, one more Enter does nothing. */
const FALLBACK_FOCUS = {
  start: ".game",
  hunt: ".news",
  ending: ".ending h2",
  review: ".review h2",
  question: ".question h2",
};

/** @param {ShadowRoot} root @param {PageState} before @param {PageState} state @param {() => void} draw */
export function keepingFocus(root, before, state, draw) {
  const held = root.activeElement;
  const origin = before.picked && held?.closest(".offer") ? markerOf(root, before.picked) : held;
  const departure = held?.closest(".departures") && held.getAttribute("aria-label");
  draw();
  // The list of moves reuses its buttons. One that now stands for another state must not keep the focus.
  const isReused = departure && (departure !== held?.getAttribute("aria-label") || !held.isConnected);
  // A dialog takes the focus as it opens, and gives it back as it closes.
  if (state.view.dialog) return;
  const focused = isReused ? find(root, ".departures") : before.view.dialog ? (root.activeElement ?? held) : origin;
  const target = targetFor(root, before, state, focused);
  if (target && target !== root.activeElement) /** @type {HTMLElement} */ (target).focus({ preventScroll: true });
}

/** @param {ShadowRoot} root @param {PageState} before @param {PageState} state @param {Element | null} focused */
function targetFor(root, before, state, focused) {
  if (state.picked) {
    // Hint is pressed again and again, so one press too many must not make its move.
    const isNewOffer = state.picked !== before.picked && !hintOf(state.view);
    return isNewOffer ? (root.querySelector(".offer button") ?? markerOf(root, state.picked)) : undefined;
  }
  if (!focused) return undefined;
  const screen = state.view.screen.name;
  const isNew = hasOutcome(state) && !hasOutcome(before);
  if (!isNew && focused.isConnected && !focused.closest("[hidden], dialog")) return focused;
  return find(root, FALLBACK_FOCUS[screen]);
}

/** Whether it shows an ending or a marked answer, whose heading takes the focus as it appears. @param {PageState} state */
const hasOutcome = ({ view: { screen } }) => screen.name === "ending" || (screen.name === "question" && screen.marking);
