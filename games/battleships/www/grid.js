// Squares: their names, and what is on them.

/** @import { Ship, Waters } from "./engine.js" */
/** Both count from 0. @typedef {{ row: number, column: number }} Square */

/** Rows down and columns across, in the order of the helm's buttons. @type {Record<string, [number, number]>} */
export const ARROWS = { ArrowLeft: [0, -1], ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowRight: [0, 1] };

/** @param {number} count */
export const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** @param {number} row */
export const letterOf = (row) => String.fromCharCode(65 + row);

/** @param {Square} square */
export const nameOf = ({ row, column }) => `${letterOf(row)}${column + 1}`;

/** @param {string} name @returns {Square} */
export const squareOf = (name) => ({ row: name.charCodeAt(0) - 65, column: Number(name.slice(1)) - 1 });

/** Squares are numbered row by row. @param {number} number @param {number} size @returns {Square} */
export const numbered = (number, size) => ({ row: Math.floor(number / size), column: number % size });

/** @param {Ship} ship */
export function squaresOf({ at, heading, length }) {
  const { row, column } = squareOf(at);
  return upTo(length).map((step) =>
    nameOf(heading === "down" ? { row: row + step, column } : { row, column: column + step }),
  );
}

/** @param {Ship} ship */
export const spanOf = (ship) => (ship.length > 1 ? `${ship.at} to ${squaresOf(ship).at(-1)}` : ship.at);

/** What each square that was fired at shows, in the order of the shots. @param {Waters} waters */
export function marksOn({ ships, shots }) {
  const wrecks = ships.flatMap(({ sunk, place }) => (sunk && place ? squaresOf(place) : []));
  return new Map(
    shots.map(({ at, hit, sank }) => [at, sank !== null || wrecks.includes(at) ? "sunk" : hit ? "hit" : "miss"]),
  );
}
