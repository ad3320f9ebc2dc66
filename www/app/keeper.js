// Joins the engine's session to a store: what it opens with, what it keeps, and what other tabs have done.
import { readLines, writeLines } from "../../common/www/storage.js";
import { Session } from "./engine.js";
import { recall, remember } from "./storage.js";

/** @import { Game, Setup } from "./engine.js" */
/** @import { Store } from "./storage.js" */
/** @import { Area } from "../../common/www/storage.js" */
/** @typedef {"marks" | "guide"} Jotting */

export class Keeper {
  #store;
  #isActivity;
  /** What the visit opened with. @type {string | undefined} */
  #opened;
  /** What the tab showed before a reload: "start", a step of the review, or "". Missing on a new visit. @type {string | undefined} */
  view;

  /** @param {Setup} setup @param {Store} store */
  constructor(setup, store) {
    this.#store = store;
    this.session = new Session(setup, Boolean(store.isGraded));
    this.#isActivity = Boolean(this.session.overview().activity);
    const [own, view = own && ""] = store.own?.() ?? [];
    const stored = own || (view === "start" ? undefined : this.session.lineToOpen(this.#shelf));
    this.#choosePreset();
    if (stored !== undefined) this.resume(stored);
    [this.#opened, this.view] = [stored, view];
  }

  /** The stored lines of the player's first attempts, which some of the session's answers depend on. */
  get attempts() {
    return recall("results");
  }

  /** The code of an unfinished hunt that is not this one. */
  get otherHunt() {
    return this.session.otherHunt(this.#shelf);
  }

  /** @param {string} stored */
  resume(stored) {
    this.session.reopen(stored);
    if (this.session.overview().origin !== "unreadable") this.#hold(stored);
  }

  /** Counts and stores what has happened to the game. @param {Game} game */
  keep(game) {
    const attempts = this.#isActivity ? this.session.followActivity(game) : this.session.follow(game, this.attempts);
    if (attempts !== undefined) remember("results", attempts);
    const overview = this.session.overview();
    this.#store.keep(overview.record, overview.activity);
    return overview;
  }

  /** Brings the game up to what other tabs have made of it, and returns whether that changed it. @param {Game} game */
  catchUp(game) {
    const newer = this.#store.newer?.((code) => this.session.isSameGame(code));
    const before = game.save();
    if (!this.session.catchUp(game, newer, this.attempts)) return false;
    if (newer) this.#hold(newer);
    return game.save() !== before;
  }

  /** Leaves the hunt where it is stored. An activity has only the one. */
  goHome() {
    if (this.#isActivity) return;
    this.session.goHome(this.#shelf);
    this.#choosePreset();
    this.letGo();
  }

  /** The next hunt takes no stored one's place. */
  letGo() {
    this.#store.hold?.();
  }

  /** Clears an activity, with any record that an old tab left beside it. */
  startAgain() {
    this.#store.discard?.((code) => this.session.isSameGame(code));
    this.session.startAgain();
    this.jot("marks", []);
    this.letGo();
  }

  discardUnreadable() {
    this.#store.discard?.((code) => code === this.#opened);
  }

  /** @param {string | number} view */
  note(view) {
    this.#store.note?.(String(view));
  }

  /** The pencil's marks, or what the guide has explained. @param {Jotting} kind */
  jotted(kind) {
    return readLines(...this.#placeOf(kind));
  }

  /** @param {Jotting} kind @param {string[]} lines */
  jot(kind, lines) {
    writeLines(...this.#placeOf(kind), lines);
  }

  /** Without a shelf, as in a course, the computer may be shared. @param {Jotting} kind @returns {[Area, string]} */
  #placeOf(kind) {
    const { key } = this.#store;
    const name =
      kind === "guide" ? "find-your-dogs:guide:1" : `${key ?? `find-your-dogs:${location.pathname}`}:marks-1`;
    return [key ? "localStorage" : "sessionStorage", name];
  }

  get #shelf() {
    return [...this.#store.lines(), ""].join("\n");
  }

  /** @param {string} text */
  #hold(text) {
    this.#store.hold?.({ ...this.session.overview().record, text });
  }

  #choosePreset() {
    this.session.prefer(recall("preset"));
  }
}
