// Where the language itself differs between QuickJS and Node.
import { partOf } from "./host.js";

// Node's formatter, which we use for console.log, looks for it as it loads.
Object.assign(globalThis, { Atomics: partOf("Atomics", {}) });

/** Node sorts a longer one in pieces. */
const LONGEST = 63;
const ownSort = Array.prototype.sort;

/**
 * The two sort alike only if the comparison is consistent, which `a > b` and `a > b ? 1 : -1` are not. So this takes
 * Node's steps: it keeps the run that the array starts with, and inserts the rest by binary search.
 * @template T @this {T[]} @param {(one: T, other: T) => number} [compare]
 */
function sort(compare) {
  if (!compare || this.length > LONGEST || this.length < 2 || this.some((item) => item === undefined))
    return ownSort.call(this, compare);
  const isDescending = compare(this[1], this[0]) < 0;
  let sorted = 2;
  while (sorted < this.length && compare(this[sorted], this[sorted - 1]) < 0 === isDescending) sorted++;
  if (isDescending) this.unshift(...this.splice(0, sorted).reverse());
  for (; sorted < this.length; sorted++) {
    let [low, high] = [0, sorted];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (compare(this[sorted], this[middle]) < 0) high = middle;
      else low = middle + 1;
    }
    this.splice(low, 0, ...this.splice(sorted, 1));
  }
  return this;
}

/** @template T @this {T[]} @param {(one: T, other: T) => number} [compare] */
function toSorted(compare) {
  return [...this].sort(compare);
}

Object.assign(Array.prototype, { sort, toSorted });
