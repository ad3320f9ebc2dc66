// Aiming at the enemy's waters. A finger aims before it fires, because the squares are smaller than a fingertip.
import { announce, root } from "../../../common/www/companion/shell.js";
import { fill, find, findAll, html } from "../../../common/www/dom.js";
import { ARROWS, marksOn, nameOf, numbered, squaresOf, upTo } from "./grid.js";

/** @import { View } from "./engine.js" */

const squares = find(root, ".theirs .squares");

export class Sights {
  #size = 0;
  /** The number of the square that is aimed at. */
  #aim = 0;
  /** The sights begin in the middle, where the player has not put them. */
  #hasAimed = false;
  #isTouch = false;
  #fire;

  /** @param {() => void} fire */
  constructor(fire) {
    this.#fire = fire;
    squares.addEventListener("pointerdown", ({ pointerType }) => {
      this.#isTouch = pointerType !== "mouse";
    });
    squares.addEventListener("keydown", (event) => {
      if (!ARROWS[event.key] || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.#move(...ARROWS[event.key]).focus();
    });
    squares.addEventListener("click", (event) => this.#choose(event));
  }

  get target() {
    return nameOf(numbered(this.#aim, this.#size));
  }

  /** @param {number} down @param {number} across */
  steer(down, across) {
    announce(`${this.#move(down, across).getAttribute("aria-label")}`);
  }

  /** @param {View} view @param {boolean} mayFire */
  draw({ rules: { size }, theirs, phase }, mayFire) {
    this.#hasAimed &&= phase !== "placing";
    const known = marksOn(theirs);
    for (const { name, place } of theirs.ships) {
      for (const at of place ? squaresOf(place) : []) known.set(at, known.get(at) ?? name);
    }
    if (size !== this.#size) {
      const square = () => html("div", { role: "gridcell" }, html("button", { type: "button" }));
      fill(squares, ...upTo(size).map(() => html("div", { role: "row" }, ...upTo(size).map(square))));
      this.#size = size;
      this.#aim = Math.floor(size / 2) * (size + 1);
    }
    findAll(squares, "button").forEach((button, number) => {
      const at = nameOf(numbered(number, size));
      button.setAttribute("aria-label", known.has(at) ? `${at}, ${known.get(at)}` : at);
      button.setAttribute("aria-disabled", `${!mayFire || known.has(at)}`);
    });
    this.#aimAt(this.#aim);
  }

  /** @param {MouseEvent} event */
  #choose({ target, detail }) {
    const number = findAll(squares, "button").indexOf(/** @type {HTMLElement} */ (target));
    const isAiming = this.#isTouch && detail > 0 && (number !== this.#aim || !this.#hasAimed);
    if (number < 0 || (detail > 1 && !this.#isTouch)) return;
    this.#hasAimed = true;
    this.#aimAt(number);
    if (!isAiming) this.#fire();
  }

  /** @param {number} down @param {number} across */
  #move(down, across) {
    const { row, column } = numbered(this.#aim, this.#size);
    const within = (/** @type {number} */ line) => Math.max(0, Math.min(this.#size - 1, line));
    this.#hasAimed = true;
    return this.#aimAt(within(row + down) * this.#size + within(column + across));
  }

  /** @param {number} number */
  #aimAt(number) {
    const buttons = findAll(squares, "button");
    this.#aim = number;
    for (const [index, button] of buttons.entries()) {
      button.tabIndex = index === number ? 0 : -1;
      button.toggleAttribute("data-focus", index === number);
    }
    const trigger = find(root, "[data-do=fire]");
    trigger.textContent = `Fire ${this.target}`;
    trigger.setAttribute("aria-disabled", `${buttons[number].getAttribute("aria-disabled")}`);
    return buttons[number];
  }
}
