// One visit to one set of settings. It joins the engine's session to the page: each turn is counted, stored, drawn and then reported.
import { animateTurn } from "../map/effects.js";
import { spokenTurn } from "../panel/spoken.js";
import { elementGame } from "./element-game.js";
import { Session } from "./engine.js";
import { readAttempts, writeAttempts } from "./storage.js";

/** @import { App } from "./app.js" */
/** @import { Game, Setup, Turn } from "./engine.js" */
/** @import { Store } from "./storage.js" */

/** What a new turn clears away. */
const CLEARED = { dialog: undefined, review: undefined, step: undefined };

export class Visit {
  #app;
  #store;
  #stored;
  /** The engine's own handle, which `game` wraps. */
  #handle;
  #isOpen = true;

  /** @param {App} app @param {Setup} setup @param {Store} store */
  constructor(app, setup, store) {
    this.#app = app;
    this.#store = store;
    this.#stored = store.latest();
    this.session = new Session(setup, this.#stored, Boolean(store.isGraded));
    this.#handle = this.session.game();
    /** Moves made on it are counted, stored and drawn. */
    this.game = this.#wrapped(this.#handle);
  }

  /** Shows the first screen. */
  open() {
    const { origin, problem, skipsStart, opensReview, activity, record } = this.session.overview();
    this.#app.update({ notice: undefined });
    this.#showStart();
    // Solving now saves a wait when the first hunt ends and must be scored.
    if (activity) this.#app.solve();
    if (origin === "resumed") {
      this.#store.hold(String(this.#stored), record.isOver);
      this.#showTurn(this.game.turn(), this.session.overview());
    } else if (skipsStart) {
      this.begin();
    }
    if (problem) this.#app.notify(problem, origin === "unreadable");
    if (opensReview) this.#app.send("coach.review");
  }

  /** From now on, its game is neither drawn nor stored. */
  close() {
    this.#isOpen = false;
  }

  begin() {
    this.#report(this.game.turn());
  }

  /** Takes up the hunt that the session has just dealt, at its start screen. */
  takeNewHunt() {
    this.#handle = this.session.game();
    this.game = this.#wrapped(this.#handle);
    this.#store.letGo?.();
    this.#showStart();
  }

  /** The stored lines of the player's first attempts, which some of the session's answers depend on. */
  get attempts() {
    return readAttempts();
  }

  discardUnreadable() {
    this.#store.discard(String(this.#stored));
  }

  /** @param {Game} handle */
  #wrapped(handle) {
    // A host may still hold a game that has been replaced. It plays on, unseen.
    const isCurrent = () => this.#isOpen && this.#handle === handle;
    return elementGame(handle, {
      turned: (turn) => isCurrent() && this.#report(turn),
      helped: () => isCurrent() && this.#keep(),
      rewinding: () => isCurrent() && this.session.checkRetry(),
    });
  }

  /** @param {Turn} turn */
  #report(turn) {
    // The host gets the turn itself, and may change it.
    this.#showTurn(structuredClone(turn), this.#keep());
    if (parent !== window) parent.postMessage({ type: "find-your-dogs:turn", turn }, "*");
    this.#app.root.host.dispatchEvent(new CustomEvent("turn", { detail: turn, bubbles: true, composed: true }));
  }

  #keep() {
    const attempts = this.session.follow(this.#handle, this.attempts);
    if (attempts !== undefined) writeAttempts(attempts);
    const overview = this.session.overview();
    const { text, isOver, lasts } = overview.record;
    this.#store.keep(text, isOver, lasts, overview.activity);
    return overview;
  }

  #showStart() {
    const [overview, settings, turn] = [this.session.overview(), this.game.settings(), this.game.turn()];
    this.#app.cancelChoice({
      ...CLEARED,
      overview,
      settings,
      turn,
      log: [],

      odds: undefined,
      hasBegun: false,
    });
  }

  /** @param {Turn} turn @param {import("./engine.js").Overview} overview */
  #showTurn(turn, overview) {
    const [app, handle, before] = [this.#app, this.#handle, this.#app.state];
    const continues = before.hasBegun && !before.turn.reveal && turn.event !== "started";
    // Fetching the whole log of a long hunt would take more than a frame.
    const log = continues ? [...before.log, turn].slice(0, overview.turnCount) : handle.log();
    const odds = continues && before.odds && !turn.reveal ? handle.odds() : undefined;
    const settings = continues ? before.settings : handle.settings();
    app.cancelChoice({ ...CLEARED, overview, settings, turn, log, notice: undefined, odds, hasBegun: true });

    const remarks = Object.values(app.state.features).map((feature) => feature.turned?.(app.state));
    app.announce([spokenTurn(app.state), ...remarks].filter(Boolean).join(" "));
    animateTurn(app.root, turn, continues ? before.turn : undefined);
    // Fetched ahead, so that an ending has its picture at once.
    if (turn.event !== "started") app.load("endings");
    if (turn.reveal) this.#finish(turn);
  }

  /** Adds par and accuracy to an ending, where the coach can solve the game. @param {Turn} turn */
  async #finish(turn) {
    const app = this.#app;
    // Fetched ahead, because a browser lets a page copy only just after a click.
    if (app.state.hasLinks) app.load("share");
    if ((await app.solve()) && app.state.turn === turn) app.update({ review: this.game.review() });
  }
}
