// Quadratic curves, given as their start, control point and end.

/** @typedef {number[][]} Arc */

/** @param {Arc} arc @param {number} t From 0 at the start to 1 at the end. */
export function pointOnArc([from, control, to], t) {
  return [0, 1].map((axis) => (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * control[axis] + t ** 2 * to[axis]);
}

/** In radians. @param {Arc} arc @param {number} t */
export function headingOnArc([from, control, to], t) {
  const [dx, dy] = [0, 1].map((axis) => (1 - t) * (control[axis] - from[axis]) + t * (to[axis] - control[axis]));
  return Math.atan2(dy, dx);
}

/** The `d` of an SVG path. @param {Arc} arc */
export function arcPath([from, control, to]) {
  return `M${from}Q${control} ${to}`;
}
