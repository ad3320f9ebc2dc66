// Where arcs and markers lie on the chart.
import { HEIGHT, STATES, WIDTH } from "./geography.js";

/** The same curve in both directions. @param {number} from @param {number} to @returns {import("./arcs.js").Arc} */
export function arcBetween(from, to) {
  const control = STATES[Math.max(from, to) - 1].controls[Math.min(from, to) - 1];
  return [STATES[from - 1].at, control, STATES[to - 1].at];
}

/** A point of the chart, as styles for an element laid over it. @param {number[]} point */
export function position([x, y]) {
  return { left: `${(100 * x) / WIDTH}%`, top: `${(100 * y) / HEIGHT}%` };
}

/** @template {HTMLElement} E @param {E} element @param {number} state */
export function placeOn(element, state) {
  Object.assign(element.style, position(STATES[state - 1].at));
  return element;
}
