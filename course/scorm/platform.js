// Finds a learning platform's SCORM 1.2 interface.

/**
 * Every argument and answer is a string.
 * @typedef {object} Platform
 * @property {(empty: "") => string} LMSInitialize
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 * @property {(empty: "") => string} LMSCommit
 * @property {(empty: "") => string} LMSFinish
 * @property {"elsewhere" | "stale"} [hasOldCopy] Our own mark, which says why its copy of the record may be out of date.
 */

/** Some platforms answer with a boolean. @param {unknown} answer */
export const succeeded = (answer) => String(answer) === "true";

/** Looks in this window and its parents, and then in the opener and its parents. */
export function findPlatform() {
  return [...lineage(window), ...lineage(top?.opener)].map(platformIn).find(Boolean);
}

/** @param {Window | null | undefined} from @returns {Window[]} */
function lineage(from) {
  return from ? [from, ...(from.parent === from ? [] : lineage(from.parent))] : [];
}

/** @param {Window & { API?: Platform }} frame */
function platformIn(frame) {
  try {
    return frame.API?.LMSInitialize ? frame.API : undefined;
  } catch {
    // It belongs to another origin.
    return undefined;
  }
}
