// One question, in the place of a visit to a hunt. It stores nothing, and counts in no statistics.
import { find } from "../../common/www/dom.js";
import { insistently } from "../../common/www/patience.js";
import { REFUSED, SUCCESS } from "../../common/www/synth.js";
import { spokenCard } from "../coach/card.js";
import { reasonFor, spokenMarking } from "./feedback.js";
import { drawnMove, showsOdds } from "./level.js";
import { spokenFlight, spokenQuestion } from "./task.js";

/** @import { App } from "../app/app.js" */
/** @import { Action, Move, Setup, QuestionState } from "../app/engine.js" */
/** @typedef {{ states: number[], hint?: Move }} Working The states picked so far, and any move that is drawn as help. */
/**
 * What the page that set the question adds to it.
 * @typedef {object} Series
 * @property {import("../app/words.js").Key} [title]
 * @property {(words: import("../app/words.js").Words) => string | undefined} caption
 * @property {() => void} next
 * @property {boolean} [mayGoOn] Even with no answer showing.
 * @property {boolean} [isDue] Whether all that is left is to hand it in.
 */

export class Sitting {
  #app;
  #setup;
  #sheet;
  #isOpen = true;
  /** Hears each answer that has been marked, before it is shown. @type {((answer: string) => void) | undefined} */
  onMarked;

  /** @param {App} app @param {Setup} setup @param {QuestionState} sheet */
  constructor(app, setup, sheet) {
    this.#app = app;
    this.#setup = setup;
    this.#sheet = sheet;
    const { worded } = app.engine;
    /** The position. Flying and calling on it answer the question. */
    this.game = Object.assign(app.engine.Game.load(sheet.save), {
      fly: (/** @type {number} */ state) => worded(this.#play("fly", state)),
      call: (/** @type {number} */ state) => worded(this.#play("call", state)),
      turn: () => worded(this.#turn),
      log: () => worded(this.#sheet.log),
    });
  }

  /** Shows the question, with no answer or with one from before. */
  open(answer = "") {
    const [app, { Session, Setup }] = [this.#app, this.#app.engine];
    this.#answer(answer);
    const assignment = this.#setup.given().filter(([name]) => name === "assignment");
    const overview = new Session(new Setup([...assignment, ["save", this.#sheet.save]]), false).overview();
    const cleared = { notice: undefined, dialog: undefined, step: undefined, topic: undefined };
    const fixed = { settings: this.game.settings(), hasBegun: true, ...cleared };
    this.#show({ states: [], hint: drawnMove(this.#sheet) }, { ...overview, isShared: false, isDaily: false }, fixed);
    app.announce((this.#sheet.marking ? spokenMarking : spokenQuestion)(app.state));
  }

  close() {
    this.#isOpen = false;
  }

  /** No other tab can change it. */
  catchUp() {
    return false;
  }

  /** @param {number} state */
  pick(state) {
    const [app, { marking }] = [this.#app, this.#sheet];
    const { words, working = { states: [] } } = app.state;
    if (!marking) {
      const others = working.states.filter((other) => other !== state);
      const isPicked = others.length === working.states.length;
      // Its routes stand out too, since a finger can't hover. A level has drawn those that matter.
      const pointed = this.#sheet.level ? undefined : state;
      app.update({ working: { states: isPicked ? [...others, state] : others }, pointed });
      app.announce(words.say(isPicked ? "question.picked" : "question.unpicked", { state: words.name(state) }));
    } else if ("states" in marking.detail) {
      const mark = marking.detail.states[state - 1];
      app.update({ card: { title: words.name(state), pointers: [{ ...mark.why, text: reasonFor(mark, app.state) }] } });
      app.announce(spokenCard(app.state));
    } else app.update({ pointed: state });
  }

  check() {
    const { working, words } = this.#app.state;
    this.#answer(String(working?.states));
    if (this.#sheet.marking) this.#mark();
    else this.#app.notify(words.say("question.none-picked"));
  }

  /** Goes back to the last move that was still sure, and draws the one after it. */
  hint() {
    const [app, { plan }] = [this.#app, this.#sheet];
    if (!plan?.next) return;
    this.#answer(written(plan.played.slice(0, plan.sound)));
    this.#show({ states: [], hint: plan.next });
    app.announce(spokenQuestion(app.state));
  }

  get #turn() {
    return this.#sheet.log[this.#sheet.log.length - 1];
  }

  /** @param {Action} action @param {number} state */
  #play(action, state) {
    const [app, before, { plan, marking }] = [this.#app, this.#turn, this.#sheet];
    if (!this.#isOpen || marking || app.state.picking) return before;
    this.#answer(written([...(plan?.played ?? []), { action, state }]));
    if (this.#sheet.marking) this.#mark();
    else if (this.#turn.status.moves > before.status.moves) {
      this.#show({ states: [] });
      app.announce(spokenFlight(app.state));
      app.state.features.sound?.turned?.(app.state);
      this.#animate(before);
    } else {
      // Picking a state that is not connected says so.
      app.cancelChoice();
      app.send("pick", state);
    }
    return this.#turn;
  }

  #mark() {
    const [app, { ask, marking }] = [this.#app, this.#sheet];
    const hadFocus = app.root.activeElement;
    this.#show({ states: app.state.working?.states ?? [] }, undefined, { notice: undefined });
    // On a heading, one more Enter does nothing.
    if (hadFocus) find(app.root, ".question h2").focus({ preventScroll: true });
    app.announce(spokenMarking(app.state));
    app.state.synth?.perform([marking?.right ? SUCCESS : REFUSED]);
    const answer = { ask, right: marking?.right };
    if (parent !== window) parent.postMessage({ type: "find-your-dogs:answer", answer }, "*");
    app.root.host.dispatchEvent(new CustomEvent("answer", { detail: answer, bubbles: true, composed: true }));
  }

  /** @param {string} answer */
  #answer(answer) {
    // The coach has solved this once, but may since have made room for another game's rules.
    const sheet = insistently(() => this.#setup.question(answer));
    if (typeof sheet === "object") this.#sheet = sheet;
    if (this.#sheet.marking) this.onMarked?.(answer);
  }

  /** @param {Working} working @param {Partial<App["state"]>} more */
  #show(working, overview = this.#app.state.overview, more = {}) {
    const [sheet, turn] = [this.#sheet, this.#turn];
    const takesMoves = !sheet.marking && (sheet.ask === "move" || sheet.ask === "sure-win");
    const picking = takesMoves ? undefined : "question.pick";
    const shown = {
      sheet,
      working,
      picking,
      odds: showsOdds(sheet) ? this.game.odds() : undefined,
      turn,
      log: sheet.log,
      overview: { ...overview, destinations: sheet.connections },
    };
    find(this.#app.root, ".effects").replaceChildren();
    this.#app.cancelChoice({ ...shown, ...more });
  }

  /** @param {QuestionState["log"][number]} before */
  async #animate(before) {
    const [app, turn] = [this.#app, this.#turn];
    if ((await app.load("motion")) && this.#turn === turn) app.state.features.motion.animate?.(app.root, turn, before);
  }
}

/** @param {{ action: Action, state: number }[]} moves */
const written = (moves) => moves.map(({ action, state }) => `${action[0]}${state}`).join();
