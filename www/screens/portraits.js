// Whose picture goes with an event, if not the captain's.

/** @type {Partial<Record<import("../app/engine.js").TurnEvent, string>>} */
export const PORTRAITS = {
  "startled-dogs": "dogs",
  "good-call": "dogs",
  "met-jarnaby": "jarnaby",
  "wrong-call": "officer",
};
