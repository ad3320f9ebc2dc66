// Keeps hunts between visits. Where storage is refused, nothing is kept and the game plays on.
//
// The tab holds its own hunt, for a reload. Each unfinished hunt is also a line in localStorage, for a later visit.
// A move replaces only the line that it continues, so two tabs never overwrite each other's hunts.

/** @import { Turn } from "./find_your_dogs.js" */
/** @import { Activity } from "./activity.js" */
/** @typedef {"localStorage" | "sessionStorage"} Area */
/** Whatever does a shelf's job. What a final one has recorded can't be started again. */
/** @typedef {Pick<Shelf, "latest" | "hold" | "keep" | "discard"> & Partial<Pick<Shelf, "letGo">> & { isFinal?: true }} Keeper */

/** @param {Area} area @param {string} key */
export function readLines(area, key) {
  try {
    return window[area].getItem(key)?.split("\n") ?? [];
  } catch {
    return [];
  }
}

/** @param {Area} area @param {string} key @param {string[]} lines */
export function writeLines(area, key, lines) {
  try {
    if (lines.length > 0) window[area].setItem(key, lines.join("\n"));
    else window[area].removeItem(key);
  } catch {
    // Refused or full.
  }
}

/** Frames of one tab share its sessionStorage, so they go by their position. */
function frameNumber() {
  return Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(window) + 1;
}

/** Where one element, with one set of settings, keeps its hunts. */
export class Shelf {
  #key;
  #tabKey;
  /** The code that the next move continues. @type {string | undefined} */
  #held;

  /** @param {Element} element @param {string} settings */
  constructor(element, settings) {
    const siblings = /** @type {ParentNode} */ (element.getRootNode()).querySelectorAll(element.localName);
    const name = element.id || [...siblings].indexOf(element);
    this.#key = `find-your-dogs:${location.pathname.replace(/index\.html$/, "")}?${settings}#${name}`;
    this.#tabKey = `${this.#key}:${frameNumber()}`;
  }

  /** This tab's own hunt, or else the latest unfinished one. An ending outlasts a reload, but not a new visit. */
  latest() {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const [own, ended] = readLines("sessionStorage", this.#tabKey);
    const newVisit = visit?.type === "navigate" && parent === window;
    return (ended && newVisit ? undefined : own) ?? readLines("localStorage", this.#key).at(-1);
  }

  /** Marks a code as the one being played. @param {string} code @param {Turn} turn */
  hold(code, turn) {
    this.#held = code;
    writeLines("sessionStorage", this.#tabKey, turn.reveal ? [code, "ended"] : [code]);
  }

  /** An activity's record is worth keeping between hunts too. @param {string} code @param {Turn} turn @param {Activity} [activity] */
  keep(code, turn, activity) {
    if (code === this.#held) return;
    const others = readLines("localStorage", this.#key).filter((line) => line !== this.#held && line !== code);
    const lasts = activity || (!turn.reveal && turn.status.moves > 0);
    writeLines("localStorage", this.#key, lasts ? [...others, code] : others);
    this.hold(code, turn);
  }

  /** Leaves this tab with no hunt. */
  letGo() {
    this.#held = undefined;
    writeLines("sessionStorage", this.#tabKey, []);
  }

  /** @param {string} code */
  discard(code) {
    const others = readLines("localStorage", this.#key).filter((line) => line !== code);
    writeLines("localStorage", this.#key, others);
    if (this.#held === undefined) this.letGo();
  }
}
