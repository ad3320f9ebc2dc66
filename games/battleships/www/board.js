// Draws a board: its chart, its ships and the shots at them.
import { art, fill, find, svg } from "../../../common/www/dom.js";
import { letterOf, marksOn, nameOf, numbered, squareOf, upTo } from "./grid.js";

/** @import { Child } from "../../../common/www/dom.js" */
/** @import { Ship, Side, Waters } from "./engine.js" */

const SQUARE = 40;
/** The paper around the sea: wider where the labels are. board.css lays the buttons over the sea to match. */
const MARGIN = 24;
const EDGE = 6;

/** @param {HTMLElement} board @param {number} size @param {Child[][]} layers */
export function drawBoard(board, size, ...layers) {
  const sea = size * SQUARE;
  const whole = size * SQUARE + MARGIN + EDGE;
  const lines = upTo(size - 1).map((line) => `M${(line + 1) * SQUARE} 0v${sea}M0 ${(line + 1) * SQUARE}h${sea}`);
  const labels = upTo(size).flatMap((line) => [
    svg("text", { x: (line + 0.5) * SQUARE, y: -7 }, `${line + 1}`),
    svg("text", { x: -12, y: (line + 0.5) * SQUARE + 5 }, letterOf(line)),
  ]);
  board.style.setProperty("--size", `${size}`);
  find(board, "svg").setAttribute("viewBox", `${-MARGIN} ${-MARGIN} ${whole} ${whole}`);
  const chart = [
    svg("rect", { class: "paper", x: -MARGIN, y: -MARGIN, width: whole, height: whole, rx: 9 }),
    svg("rect", { class: "sea", width: sea, height: sea }),
    svg("path", { class: "lines", d: lines.join("") }),
    svg("g", { class: "labels" }, ...labels),
  ];
  // Each layer is filled apart, so that only a new shot is seen to land.
  [chart, ...layers].forEach((layer, index) => {
    fill(find(board, "svg").children[index] ?? find(board, "svg").appendChild(svg("g")), ...layer);
  });
}

/** @param {string} name @param {string} kind @param {Child[]} children */
export function onSquare(name, kind, ...children) {
  const { row, column } = squareOf(name);
  const transform = `translate(${(column + 0.5) * SQUARE} ${(row + 0.5) * SQUARE})`;
  return svg("g", { class: kind, transform }, ...children);
}

/** From above, with its stern on the origin and its bow to the right. @param {number} length @param {Side} side */
export function hull(length, side) {
  const bow = (length - 0.5) * SQUARE - 2;
  const outline = (/** @type {number} */ inset) => {
    const beam = 14 - inset;
    const stern = inset - 17;
    const tip = bow - inset * 1.8;
    return `M${stern + 5} ${-beam}H${tip - 24}q16 1 24 ${beam}q-8 ${beam - 1}-24 ${beam}H${stern + 5}q-9 ${-beam} 0 ${-2 * beam}z`;
  };
  const fittings = upTo(length).map((step) => {
    const part = step === 0 ? "stern" : "fitting";
    return svg("use", { href: `#${side}-${part}`, x: step * SQUARE - (step > 0 && step === length - 1 ? 7 : 0) });
  });
  return svg(
    "g",
    { class: `hull ${side}` },
    svg("path", { d: outline(0) }),
    svg("path", { class: "deck", d: outline(4) }),
    ...fittings,
  );
}

/** @param {Ship} ship @param {Side} side @param {string} kind */
export function placed({ at, heading, length }, side, kind) {
  return onSquare(
    at,
    kind,
    svg("g", { transform: heading === "down" ? "rotate(90)" : "rotate(0)" }, hull(length, side)),
  );
}

/** @param {HTMLElement} board @param {number} size @param {Waters} waters @param {Side} side @param {number[]} heat */
export function drawWaters(board, size, waters, side, heat = []) {
  const hottest = Math.max(...heat);
  const ships = waters.ships.flatMap((ship) =>
    ship.place ? [placed(ship.place, side, ship.sunk ? "wreck" : "")] : [],
  );
  const shots = [...marksOn(waters)].map(([at, mark]) => onSquare(at, "shot", svg("g", {}, art(mark))));
  const chances = heat.flatMap((chance, number) => {
    const spot = svg("circle", { r: (19 * Math.sqrt(chance / hottest)).toFixed(1) });
    const label = svg("text", { y: 4.5 }, `${Math.round(chance * 100)}`);
    const kind = chance > hottest - 1e-9 ? "heat hottest" : "heat";
    return chance > 0 ? [onSquare(nameOf(numbered(number, size)), kind, spot, label)] : [];
  });
  const latest = waters.shots.slice(-1).map(({ at }) => onSquare(at, "latest", art("sights")));
  drawBoard(board, size, ships, chances, shots, latest);
}
