// Trades sharpness and detail for speed, when frames are slow, and back when they are quick.

/** Each level's share of the screen's pixels across, the metres at which detail drops, and the slowest frame in ms that it allows. */
const LEVELS = [
  { scale: 1, near: 7, slowest: 26 },
  { scale: 0.8, near: 5, slowest: 40 },
  { scale: 0.65, near: 4, slowest: 75 },
  { scale: 0.5, near: 3, slowest: 85 },
  { scale: 0.35, near: 2, slowest: Number.POSITIVE_INFINITY },
];
const FRAMES_JUDGED = 7;
/** A frame is quick if it takes no more than this share of what the level above allows. */
const QUICK = 0.7;

export class Quality {
  #level = 0;
  /** @type {number[]} */
  #times = [];
  #isWarm = false;
  #quickRun = 0;
  /** The quick medians in a row that earn a level. It grows with each, so that a machine on the edge doesn't flicker. */
  #patience = 20;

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
    this.#quickRun = median <= QUICK * LEVELS[this.#level - 1]?.slowest ? this.#quickRun + 1 : 0;
    if (this.#quickRun < this.#patience) return;
    this.#level--;
    this.#quickRun = 0;
    this.#patience *= 2;
  }
}
