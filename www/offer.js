// The bubble beside a picked state: Fly and Call, or why not.
import { find, html, redraw } from "./common/www/dom.js";
import { HEIGHT, STATES } from "./geography.js";
import { markerOf } from "./map.js";
import { moveButtons } from "./pieces.js";
import { position } from "./places.js";
import { abbreviationOf, nameOf } from "./words.js";

/** @import { Hint } from "./find_your_dogs.js" */
/** @import { Scene } from "./view.js" */

export class Offer {
  /** The state on offer. @type {number | undefined} */
  state;
  #root;
  #bubble;

  /** @param {ShadowRoot} root */
  constructor(root) {
    this.#root = root;
    this.#bubble = find(root, ".offer");
  }

  /** Returns what to say aloud when there is no move to offer. @param {number} state @param {Scene} scene @param {Hint} [hint] */
  open(state, { turn: { status }, settings }, hint) {
    this.close();
    this.state = state;
    const { at } = STATES[state - 1];
    const reachable = status.connections?.some((other) => other === state) ?? true;
    const refusal = reachable ? "" : state === status.location ? "You are here." : "Not connected to where you are.";
    const ends = settings.rules.routes.filter((ends) => ends.some((end) => end === state)).flat();
    const onward = `Routes to ${ends
      .filter((end) => end !== state)
      .map(abbreviationOf)
      .join(", ")}`;

    const heading = hint
      ? [html("p", {}, html("b", {}, "Coach: "), hint.reason)]
      : [html("b", {}, nameOf(state)), html("small", {}, status.connections ? onward : "")];
    const buttons = moveButtons(state).filter(({ attributes }) => !hint || attributes["data-do"] === hint.action);
    redraw(this.#bubble, ...heading, ...(reachable ? buttons : [html("p", {}, refusal)]));
    this.#bubble.setAttribute("aria-label", nameOf(state));
    this.#bubble.classList.toggle("hinting", Boolean(hint));
    this.#bubble.classList.toggle("below", at[1] < HEIGHT * 0.48);
    this.#bubble.style.setProperty("--left", position(at).left);
    this.#bubble.style.top = position(at).top;
    this.#bubble.hidden = false;

    const marker = markerOf(this.#root, state);
    marker.setAttribute("aria-expanded", "true");
    marker.after(this.#bubble);
    (this.#bubble.querySelector("button") ?? marker).focus({ preventScroll: true });
    return reachable ? "" : `${nameOf(state)}. ${refusal} ${onward}.`;
  }

  close() {
    if (!this.state) return;
    const marker = markerOf(this.#root, this.state);
    if (this.#bubble.contains(this.#root.activeElement)) marker.focus({ preventScroll: true });
    marker.removeAttribute("aria-expanded");
    this.#bubble.hidden = true;
    redraw(this.#bubble);
    this.state = undefined;
  }
}
