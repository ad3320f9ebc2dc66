// A small map on which picking two states adds or removes their route.

import { fill, find, html, svg } from "../../common/www/dom.js";
import { english } from "../../www/app/words.js";
import { arcPath } from "../../www/map/arcs.js";
import { HEIGHT, STATES, WIDTH } from "../../www/map/geography.js";
import { arcBetween, placeOn } from "../../www/map/positions.js";

export class RouteMap {
  #root;
  #changed;
  #buttons;
  /** Each with its lower number first. They need not join up while they are being edited. @type {number[][]} */
  #routes;
  /** @type {number | undefined} */
  #picked;

  /** @param {HTMLElement} root @param {number[][]} routes @param {(text: string) => void} changed */
  constructor(root, routes, changed) {
    this.#root = root;
    this.#routes = routes;
    this.#changed = changed;
    const land = STATES.map(({ outline }) => svg("path", { d: outline }));
    const layers = [svg("g", { class: "land" }, ...land), svg("g", { class: "arcs" })];
    this.#buttons = STATES.map(({ number, abbreviation }) => {
      const button = placeOn(html("button", { type: "button" }, abbreviation), number);
      button.addEventListener("click", () => this.#pick(number));
      return button;
    });
    root.append(svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" }, ...layers), ...this.#buttons);
  }

  get text() {
    // No routes at all must not read as an empty field, which means the classic ones.
    return this.#routes.map((ends) => ends.map(english.code).join("-")).join(", ") || "none";
  }

  /** @param {number[][] | undefined} routes Missing while the field is bad, when the map stays as it is. */
  show(routes = this.#routes) {
    this.#routes = routes;
    const arcs = routes.map(([a, b]) =>
      svg("path", { d: arcPath(arcBetween(a, b)), class: this.#picked === a || this.#picked === b ? "own" : "" }),
    );
    fill(find(this.#root, ".arcs"), ...arcs);
    this.#buttons.forEach((button, index) => {
      button.setAttribute("aria-pressed", String(index + 1 === this.#picked));
    });
  }

  /** @param {number} state */
  #pick(state) {
    const first = this.#picked;
    this.#picked = first ? undefined : state;
    if (!first || first === state) return this.show();
    const [a, b] = [first, state].sort();
    const others = this.#routes.filter((ends) => ends[0] !== a || ends[1] !== b);
    const isNew = others.length === this.#routes.length;
    this.#routes = isNew ? [...others, [a, b]].sort() : others;
    find(document, "#announcer").textContent =
      `${isNew ? "Added" : "Removed"} ${english.name(a)} to ${english.name(b)}.`;
    return this.#changed(this.text);
  }
}
