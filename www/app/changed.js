// Lets a part that is slow to draw, and seldom changes, be passed over.

/** @type {WeakMap<object, string>} */
const drawnFrom = new WeakMap();

/** Whether a part was last drawn from other data than these. @param {object} part @param {unknown[]} sources */
export function hasChanged(part, ...sources) {
  const before = drawnFrom.get(part);
  drawnFrom.set(part, JSON.stringify(sources));
  return before !== drawnFrom.get(part);
}
