// Where one page, with one set of settings, keeps its games. `docs/saves.md` gives the keys.
//
// Each unfinished game is one line, which every move replaces. So a tab whose line has gone knows that another has
// played on, and takes up that game before it acts.
import { readLines, writeLines } from "./storage.js";

/** A game's code. One that `lasts` is resumed by a later visit. @typedef {{ text: string, isOver: boolean, lasts: boolean }} Entry */

export class Shelf {
  #key;
  #tabKey;
  /** What the next move continues. @type {Entry | undefined} */
  #held;
  /** The lines that were there when this tab dealt its game, and so are not that game's future. @type {string[]} */
  #earlier = [];

  /** @param {string} name @param {string} settings */
  constructor(name, settings) {
    this.#key = `${name}:${location.pathname.replace(/index\.html$/, "")}?${settings}`;
    this.#tabKey = `${this.#key}:${frameNumber()}`;
  }

  get key() {
    return this.#key;
  }

  /** The unfinished games, newest last. */
  lines() {
    return readLines("localStorage", this.#key);
  }

  /** Those, and then the last game written, if it is not one that lasts. */
  everything() {
    return [...this.lines(), ...readLines("localStorage", `${this.#key}:last`)];
  }

  /** After a reload or Back, this tab's own code and its note. A link that is followed again gets neither. */
  own() {
    return isReturn() ? readLines("sessionStorage", this.#tabKey) : [];
  }

  /** What another tab has made of this tab's game. @param {(code: string) => boolean} isSameGame */
  newer(isSameGame) {
    const [held, lines] = [this.#held, this.lines()];
    if (!held) return lines.findLast(isSameGame);
    if (held.lasts ? lines.includes(held.text) : held.isOver) return undefined;
    const others = this.everything().filter((code) => code !== held.text && !this.#earlier.includes(code));
    // The other tab may have gone on to its next game by now.
    return others.findLast(isSameGame) ?? (held.lasts ? others.at(-1) : undefined);
  }

  /** Marks the game that this tab is playing, if any. @param {Entry} [entry] */
  hold(entry) {
    [this.#held, this.#earlier] = [entry, []];
    this.note("");
  }

  /** Keeps a word on what the tab shows, for a reload. @param {string} note */
  note(note) {
    writeLines("sessionStorage", this.#tabKey, [this.#held?.text ?? "", note]);
  }

  /** Stores a game in place of the one held. @param {Entry} entry */
  keep(entry) {
    const { text, lasts } = entry;
    if (text === this.#held?.text) return;
    const others = this.lines().filter((line) => line !== this.#held?.text && line !== text);
    // Another tab hears of each write, so the new place is filled before the old one is emptied.
    if (!lasts) writeLines("localStorage", `${this.#key}:last`, [text]);
    writeLines("localStorage", this.#key, lasts ? [...others, text] : others);
    if (lasts) writeLines("localStorage", `${this.#key}:last`, []);
    this.hold(entry);
    this.#earlier = others;
  }

  /** @param {(code: string) => boolean} isUnwanted */
  discard(isUnwanted) {
    const wanted = this.lines().filter((line) => !isUnwanted(line));
    writeLines("localStorage", this.#key, wanted);
    this.note("");
  }
}

/** Frames of one tab share its sessionStorage, so they go by their position. */
function frameNumber() {
  return Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(window) + 1;
}

/** A frame is told nothing when the page around it is reloaded, so it asks that page. */
function isReturn() {
  try {
    return [window, top ?? window].some(({ performance }) =>
      performance.getEntriesByType("navigation").some((visit) => visit.toJSON().type !== "navigate"),
    );
  } catch {
    // That page is another origin's. Resuming loses less than starting again would.
    return true;
  }
}
