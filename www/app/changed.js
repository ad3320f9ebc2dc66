// Lets a part that is slow to draw, and seldom changes, be passed over.

/** @type {WeakMap<object, unknown[]>} */
const drawnFrom = new WeakMap();

/** Whether a part was last drawn from other values than these. @param {object} part @param {unknown[]} sources */
export function hasChanged(part, ...sources) {
  const before = drawnFrom.get(part);
  drawnFrom.set(part, sources);
  return !before?.every((source, index) => source === sources[index]);
}
