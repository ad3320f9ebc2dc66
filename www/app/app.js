// Joins a session to the page. It sends each command, and then stores, draws and announces what comes back.
import { speak } from "../../common/www/screen.js";
import { isAllSaved } from "../../common/www/storage.js";
import { ElementGame } from "./element-game.js";
import { actOn, spokenEvents, tellHost } from "./events.js";
import { keepingFocus } from "./focus.js";
import { render } from "./render.js";
import { solve } from "./solve.js";
import { hintOf, NO_CHOICE } from "./state.js";

/** @import { Command, Reply, Session } from "./engine.js" */
/** @import { PageState } from "./state.js" */
/**
 * What an element keeps from one session to the next.
 * @typedef {object} Parts
 * @property {ShadowRoot} root
 * @property {import("./element.js").Host} host
 * @property {import("../../common/www/synth.js").Synth} synth
 * @property {import("./words.js").Words} words
 * @property {() => void} refresh Looks again at the settings and the language.
 * @property {typeof import("../course/course.js")} [course] There once a question or an activity has needed it.
 */

/** After these, a half-made choice would belong to a picture that has gone. */
const NEW_PICTURES = ["turnShown", "shown", "dialogOpened"];

const ATTEMPTS_A_SLICE = 500;

export class App {
  #store;
  #opening;
  #isOpen = true;
  #isSolving = false;

  /** @param {Parts} parts @param {Session} session @param {import("./store.js").SessionStore} store */
  constructor(parts, session, store) {
    this.parts = parts;
    this.root = parts.root;
    this.session = session;
    this.game = new ElementGame(session, (command) => this.send(command));
    this.#store = store;
    this.#opening = session.dispatch({ open: store.changes() });
    /** @type {PageState} */
    this.state = {
      view: this.#opening.view,
      words: parts.words,
      hasLinks: Boolean(parts.host.hasLinks),
      isOnSite: Boolean(parts.host.isOnSite),
      isUnsaved: false,
      isSoundOn: parts.synth.isOn,
      snippet: 0,
    };
  }

  /** Shows the first screen. */
  open() {
    this.#take(this.#opening, {});
    let slice = 0;
    // Between frames, since a long history would hold up the statistics.
    const replay = () => this.session.replayAttempts(slice++ * ATTEMPTS_A_SLICE, ATTEMPTS_A_SLICE);
    solve({ think: () => (replay() ? "working" : "ready") }, () => this.#isOpen);
  }

  /** A host may still hold its game, which then plays on without being stored or drawn. */
  close() {
    this.#isOpen = false;
  }

  /** Returns what happened. @param {Command} command @param {Partial<PageState>} changes To draw with its view. */
  send(command, changes = {}) {
    if (!this.#isOpen) return this.session.dispatch(command).events;
    return this.#take(this.session.dispatch({ stored: [this.#store.changes(), command] }), changes);
  }

  /** Passes on what other tabs have stored. Returns whether that changed the picture. */
  catchUp() {
    const stored = this.#isOpen ? this.#store.changes() : [];
    // The start screen shows today's dailies, and the day may have changed.
    const isDue = stored.length > 0 || (this.#isOpen && this.state.view.screen.name === "start");
    const events = isDue ? this.#take(this.session.dispatch({ stored: [stored, null] }), {}) : [];
    return events.some(({ name }) => name === "caughtUp");
  }

  /** @param {Partial<PageState>} changes */
  update(changes) {
    const before = this.state;
    this.state = { ...before, ...changes };
    keepingFocus(this.root, before, this.state, () => render(this.parts, this.state));
    this.parts.host.onDraw?.(this);
  }

  /** Replaces the half-made choice on the map, and cancels any hint. @param {Partial<PageState>} choice */
  choose(choice) {
    if (this.state.view.mayCancel) this.send("cancel", { ...NO_CHOICE, ...choice });
    else this.update({ ...NO_CHOICE, ...choice });
  }

  /** To screen readers. @param {(string | false | null | undefined)[]} sentences */
  announce(...sentences) {
    if (sentences.some(Boolean)) speak(this.root, [...new Set(sentences)].filter(Boolean).join(" "));
  }

  /** @param {Reply} reply @param {Partial<PageState>} changes */
  #take({ view, writes, events }, changes) {
    this.#store.write(writes);
    const wasSaved = !this.state.isUnsaved;
    const isNew = events.some(({ name }) => NEW_PICTURES.includes(name));
    const cleared = isNew
      ? { ...NO_CHOICE, picked: hintOf(view)?.best?.state, copied: undefined, fileOutcome: undefined }
      : {};
    this.update({ ...changes, ...cleared, view, isUnsaved: !isAllSaved() });
    const warning = wasSaved && this.state.isUnsaved && this.state.words.say("caption.unsaved");
    this.announce(...spokenEvents(this, events), warning);
    for (const event of events) actOn(this, event);
    if (this.session.hasUnsolved && !this.#isSolving) this.#solve();
    // Last, because a host's listener may send the next command.
    for (const event of events) tellHost(this, event);
    return events;
  }

  async #solve() {
    this.#isSolving = true;
    await solve(this.session, () => this.#isOpen);
    this.#isSolving = false;
    if (this.#isOpen) this.send("solved");
  }
}
