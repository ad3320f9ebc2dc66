// Keeps games between visits. Where storage is refused, nothing is kept and play goes on.
//
// The tab holds its own game, for a reload. Each unfinished game is also a line in localStorage, for a later visit.
// A move replaces only the line that it continues, so two tabs never overwrite each other's games.

/** @typedef {"localStorage" | "sessionStorage"} Area */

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

/** Where one page, with one set of settings, keeps its games. */
export class Shelf {
  #key;
  #tabKey;
  /** The code that the next move continues. @type {string | undefined} */
  #held;

  /** @param {string} name @param {string} settings */
  constructor(name, settings) {
    this.#key = `${name}:${location.pathname.replace(/index\.html$/, "")}?${settings}`;
    this.#tabKey = `${this.#key}:${frameNumber()}`;
  }

  /** This tab's own game, or else the latest unfinished one. An ending outlasts a reload, but not a new visit. */
  latest() {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const [own, ended] = readLines("sessionStorage", this.#tabKey);
    const newVisit = visit?.type === "navigate" && parent === window;
    return (ended && newVisit ? undefined : own) ?? readLines("localStorage", this.#key).at(-1);
  }

  /** Marks a code as the one being played. @param {string} code @param {boolean} isOver */
  hold(code, isOver) {
    this.#held = code;
    writeLines("sessionStorage", this.#tabKey, isOver ? [code, "ended"] : [code]);
  }

  /** @param {string} code @param {boolean} isOver @param {boolean} lasts Whether a later visit should resume it. */
  keep(code, isOver, lasts) {
    if (code === this.#held) return;
    const others = readLines("localStorage", this.#key).filter((line) => line !== this.#held && line !== code);
    writeLines("localStorage", this.#key, lasts ? [...others, code] : others);
    this.hold(code, isOver);
  }

  /** Leaves this tab with no game. */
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
