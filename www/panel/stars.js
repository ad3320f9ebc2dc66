// Who stars in an event, if not the captain.

/** @type {Partial<Record<import("../app/engine.js").TurnEvent, string>>} */
export const STARS = {
  "startled-dogs": "dogs",
  "good-call": "dogs",
  "met-jarnaby": "jarnaby",
  "wrong-call": "officer",
};
