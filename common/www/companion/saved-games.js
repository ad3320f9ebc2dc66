// Where a companion's page, with one set of settings, keeps its games.
//
// Each unfinished game is one line, which every move replaces. So a tab whose line has gone knows that another has
// played on, and takes up that game before it acts.
import { isReturn, pageKey, tabKey } from "../keys.js";
import { askToKeepStorage, readLines, writeLines } from "../storage.js";

/** A game's code. One that `lasts` is resumed by a later visit. @typedef {{ text: string, isOver: boolean, lasts: boolean }} Entry */

export class SavedGames {
  #key;
  #tabKey;
  /** What the next move continues. @type {Entry | undefined} */
  #current;
  /** The other games that were stored when this tab last wrote. So none of them is the current one, played on. @type {string[]} */
  #others = [];

  /** @param {string} name @param {string} settings */
  constructor(name, settings) {
    this.#key = pageKey(name, settings);
    this.#tabKey = tabKey(this.#key);
  }

  /** The unfinished games, newest last. */
  lines() {
    return readLines("localStorage", this.#key);
  }

  /** After a reload or Back, this tab's own code. A link that is followed again gets none. */
  own() {
    return isReturn() ? readLines("sessionStorage", this.#tabKey)[0] : undefined;
  }

  /** What another tab has made of this tab's game. @param {(code: string) => boolean} isSameGame */
  newer(isSameGame) {
    const current = this.#current;
    const lines = this.lines();
    if (!current) return lines.findLast(isSameGame);
    if (current.lasts ? lines.includes(current.text) : current.isOver) return undefined;
    const written = [...lines, ...readLines("localStorage", `${this.#key}:last`)].filter(
      (code) => code !== current.text && !this.#others.includes(code),
    );
    // The other tab may have gone on to its next game by now.
    return written.findLast(isSameGame) ?? (current.lasts ? written.at(-1) : undefined);
  }

  /** Marks the game that this tab is playing, if any. @param {Entry} [entry] */
  setCurrent(entry) {
    this.#current = entry;
    this.#others = [];
    this.#storeForReload();
  }

  /** Stores a game in place of the current one. @param {Entry} entry */
  keep(entry) {
    const { text, lasts } = entry;
    if (text === this.#current?.text) return;
    const others = this.lines().filter((line) => line !== this.#current?.text && line !== text);
    // Another tab hears of each write, so the new place is filled before the old one is emptied.
    if (!lasts) writeLines("localStorage", `${this.#key}:last`, [text]);
    writeLines("localStorage", this.#key, lasts ? [...others, text] : others);
    if (lasts) writeLines("localStorage", `${this.#key}:last`, []);
    if (lasts) askToKeepStorage();
    this.setCurrent(entry);
    this.#others = others;
  }

  /** @param {(code: string) => boolean} isUnwanted */
  discard(isUnwanted) {
    const wanted = this.lines().filter((line) => !isUnwanted(line));
    writeLines("localStorage", this.#key, wanted);
    this.#storeForReload();
  }

  #storeForReload() {
    writeLines("sessionStorage", this.#tabKey, [this.#current?.text ?? "", ""]);
  }
}
