// Trades sharpness and detail for speed, when frames are slow.

/** Each level's share of the screen's pixels across, the metres at which detail drops, and the slowest frame in ms that it allows. */
const LEVELS = [
  { scale: 1, near: 7, slowest: 26 },
  { scale: 0.8, near: 5, slowest: 40 },
  { scale: 0.65, near: 4, slowest: 75 },
  { scale: 0.5, near: 3, slowest: 85 },
  { scale: 0.35, near: 2, slowest: Number.POSITIVE_INFINITY },
];
const FRAMES_JUDGED = 7;

export class Quality {
  #level = 0;
  /** @type {number[]} */
  #times = [];
  #isWarm = false;

  get level() {
    return LEVELS[this.#level];
  }

  /** Goes by the median, so that one stall costs nothing. @param {number} milliseconds */
  noteFrame(milliseconds) {
    if (this.#times.push(milliseconds) < FRAMES_JUDGED) return;
    const median = this.#times.sort((a, b) => a - b)[FRAMES_JUDGED >> 1];
    this.#times = [];
    // The first frames also compile shaders and draw shadows.
    if (this.#isWarm && median > this.level.slowest) this.#level++;
    this.#isWarm = true;
  }
}
