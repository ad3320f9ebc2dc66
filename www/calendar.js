// The daily hunt's seed is the date on the player's own calendar.

export function daySeed(daysAgo = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo)).toISOString().slice(0, 10);
}

/** @param {string} seed */
export const isDaily = (seed) => /^\d{4}-\d\d-\d\d$/.test(seed);
