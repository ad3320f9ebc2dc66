// Lines of text in the browser's storage. What it refuses is kept by the tab instead, and play goes on.

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** Stands in for a sessionStorage that is refused or full. @type {Map<string, string[]>} */
const memory = new Map();
/** The keys whose lines localStorage has yet to take. @type {Set<string>} */
const unsaved = new Set();
/** What each key held when it was last read. A long history is then not split again at every move. @type {Map<string, { text: string | null, lines: string[] }>} */
const lastRead = new Map();

/** Whether a later visit will find all that has been written. */
export const isAllSaved = () => unsaved.size === 0;

/** @param {Area} area @param {string} key @returns {string[]} */
export function readLines(area, key) {
  const lines = stored(area, key);
  if (area === "sessionStorage") return memory.get(key) ?? lines;
  // Lines that localStorage refused take the place of what it holds, and are offered to it again.
  const [replaced, ...refused] = readLines("sessionStorage", `${key}:unsaved`);
  if (replaced === undefined) return lines;
  const latest = replaced === JSON.stringify(lines) ? refused : merged(replaced, refused, lines);
  writeLines(area, key, latest);
  return latest;
}

/** What two tabs have each made of the same lines, with neither's new ones lost. @param {string} base As JSON. @param {string[]} ours @param {string[]} theirs */
function merged(base, ours, theirs) {
  const isNew = (/** @type {string} */ line) => !base.includes(JSON.stringify(line));
  return [...new Set([...ours.filter((line) => isNew(line) || theirs.includes(line)), ...theirs.filter(isNew)])];
}

/** @param {Area} area @param {string} key @param {string[]} lines */
export function writeLines(area, key, lines) {
  const isTaken = store(area, key, lines);
  if (area === "sessionStorage") return void (isTaken ? memory.delete(key) : memory.set(key, lines));
  unsaved[isTaken ? "delete" : "add"](key);
  writeLines("sessionStorage", `${key}:unsaved`, isTaken ? [] : [JSON.stringify(stored(area, key)), ...lines]);
}

/** Calls `look` whenever another tab may have written. A tab that was hidden, or left by a link, may have heard nothing. @param {() => void} look @param {AbortSignal} [signal] */
export function watchStorage(look, signal) {
  for (const event of ["storage", "pageshow", "visibilitychange"]) addEventListener(event, look, { signal });
}

/** Those of localStorage, with any that it has refused. */
export function storedKeys() {
  try {
    const refused = Object.keys(sessionStorage).flatMap((key) => key.match(/.*(?=:unsaved$)/) ?? []);
    return [...new Set([...Object.keys(localStorage), ...refused, ...unsaved])];
  } catch {
    return [...unsaved];
  }
}

let hasAsked = false;

/** A browser may otherwise clear it to make room. Firefox asks the player, so this is for when there is something to lose. */
export function askToKeepStorage() {
  if (!hasAsked && parent === window) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

/** @param {Area} area @param {string} key */
function stored(area, key) {
  try {
    const [text, last] = [window[area].getItem(key), lastRead.get(key)];
    const lines = last?.text === text ? last.lines : (text?.split("\n") ?? []);
    lastRead.set(key, { text, lines });
    return lines;
  } catch {
    return [];
  }
}

/** Returns whether the browser took them. @param {Area} area @param {string} key @param {string[]} lines */
function store(area, key, lines) {
  try {
    if (lines.length > 0) window[area].setItem(key, lines.join("\n"));
    else window[area].removeItem(key);
    return true;
  } catch {
    return false;
  }
}
