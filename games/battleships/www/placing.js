// Placing the fleet: by dragging, tapping, the helm's buttons or keys.
import { announce, root } from "../../../common/www/companion/shell.js";
import { art, fill, find, findAll, html, svg } from "../../../common/www/dom.js";
import { readLines, writeLines } from "../../../common/www/storage.js";
import { drawBoard, onSquare, placed } from "./board.js";
import { Dock } from "./engine.js";
import { ARROWS, spanOf, squareOf, squaresOf } from "./grid.js";

/** @import { Ship, View } from "./engine.js" */
/** @import { Square } from "./grid.js" */

/** The tab's unfinished arrangement, on its last line. The next battle with the same ships starts from it. */
const DRAFT = "battleships:draft-1";
const board = find(root, ".dock .board");
const squares = find(board, ".squares");

export class Placing {
  #dock;
  #view;
  #chosen = 0;
  /** The square under the pointer, while a ship is held. @type {Square | undefined} */
  #grip;
  /** Whether letting go should turn the ship. */
  #turns = false;

  /** @param {View} view @param {string} [seed] */
  constructor(view, seed) {
    this.#view = view;
    this.#dock = new Dock({ ...view.rules, seed });
    try {
      this.#dock.arrange(JSON.parse(readLines("sessionStorage", DRAFT).at(-1) ?? ""));
    } catch {
      // There is none that fits these rules, so the random one stands.
    }
    this.#listen();
    this.#draw();
  }

  /** @returns {Ship[]} */
  get ships() {
    return this.#dock.ships();
  }

  shuffle() {
    this.#dock.shuffle();
    this.#draw();
    announce(`Shuffled. ${this.ships.map((_, index) => this.#describe(index)).join(". ")}.`);
  }

  chooseNext() {
    this.#chosen = (this.#chosen + 1) % this.ships.length;
    this.#changed();
  }

  /** @param {number} down @param {number} across */
  steer(down, across) {
    this.#dock.nudge(this.#chosen, down, across);
    this.#changed();
  }

  turn() {
    this.#dock.turn(this.#chosen);
    this.#changed();
  }

  finish() {
    writeLines("sessionStorage", DRAFT, []);
  }

  /** Handlers are properties, so that the next battle's take their place. */
  #listen() {
    squares.onpointerdown = (event) => {
      const index = shipOf(event);
      if (event.button !== 0 || index === undefined) return;
      this.#turns = index === this.#chosen;
      this.#chosen = index;
      this.#grip = this.#under(event);
      /** @type {Element} */ (event.target).setPointerCapture(event.pointerId);
      this.#draw();
    };
    squares.onpointermove = (event) => {
      const from = this.#grip;
      const to = this.#under(event);
      if (!from || (from.row === to.row && from.column === to.column)) return;
      const before = squareOf(this.ships[this.#chosen].at);
      this.#turns = false;
      this.steer(to.row - from.row, to.column - from.column);
      // At the edge the ship stops, and must not slip in the hand.
      const after = squareOf(this.ships[this.#chosen].at);
      this.#grip = { row: from.row + after.row - before.row, column: from.column + after.column - before.column };
    };
    squares.onlostpointercapture = () => {
      this.#grip = undefined;
    };
    squares.onclick = (event) => {
      const index = shipOf(event);
      if (index === undefined) return this.#moveTo(this.#under(event));
      // A key or a screen reader clicks without a pointer.
      if (event.detail === 0) this.#chosen = index;
      if (event.detail === 0 || this.#turns) this.turn();
    };
    squares.onkeydown = (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.steer(...arrow);
    };
  }

  /** @param {Square} square Where its middle goes. */
  #moveTo({ row, column }) {
    const names = squaresOf(this.ships[this.#chosen]);
    const middle = squareOf(names[Math.floor((names.length - 1) / 2)]);
    this.steer(row - middle.row, column - middle.column);
    find(squares, "[data-focus]").focus({ preventScroll: true });
  }

  /** @param {MouseEvent} event @returns {Square} */
  #under({ clientX, clientY }) {
    const { left, top, width } = squares.getBoundingClientRect();
    const { size } = this.#view.rules;
    const line = (/** @type {number} */ offset) => Math.max(0, Math.min(size - 1, Math.floor((offset / width) * size)));
    return { row: line(clientY - top), column: line(clientX - left) };
  }

  /** @param {number} index */
  #describe(index) {
    const ship = this.ships[index];
    const crosses = squaresOf(ship).some((name) => this.#dock.overlaps().includes(name));
    return `${this.#view.yours.ships[index].name}, ${spanOf(ship)}${crosses ? ", crossing another ship" : ""}`;
  }

  #changed() {
    this.#draw();
    announce(this.#describe(this.#chosen));
  }

  #draw() {
    const ships = this.ships;
    const { side, rules } = this.#view;
    const drawn = ships.map((ship) => placed(ship, side, ""));
    // The chosen ship sails over the others.
    drawn.push(...drawn.splice(this.#chosen, 1));
    const clashes = this.#dock.overlaps().map((name) => onSquare(name, "clash", svg("circle", { r: 15 }), art("sunk")));
    drawBoard(board, rules.size, drawn, clashes);
    // The buttons stay, since one may hold the focus or the pointer.
    if (squares.children.length !== ships.length) fill(squares, ...ships.map(() => html("button", { type: "button" })));
    findAll(squares, "button").forEach((button, index) => {
      const { at, heading, length } = ships[index];
      const isChosen = index === this.#chosen;
      const { row, column } = squareOf(at);
      const [rows, columns] = heading === "down" ? [length, 1] : [1, length];
      button.setAttribute("aria-label", this.#describe(index));
      button.style.gridArea = `${row + 1} / ${column + 1} / span ${rows} / span ${columns}`;
      button.toggleAttribute("data-focus", isChosen);
      button.onfocus = () => {
        this.#chosen = index;
        this.#draw();
      };
    });
    find(root, ".action .reply").textContent = this.#describe(this.#chosen);
    writeLines("sessionStorage", DRAFT, [JSON.stringify(ships)]);
  }
}

/** @param {Event} event */
function shipOf({ target }) {
  const index = [...squares.children].indexOf(/** @type {Element} */ (target));
  return index < 0 ? undefined : index;
}
