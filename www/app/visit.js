// One visit to one set of settings. Each turn is counted, stored, drawn and then reported.
import { isAllSaved } from "../../common/www/storage.js";
import { spokenTurn } from "../panel/spoken.js";
import { elementGame } from "./element-game.js";
import { Keeper } from "./keeper.js";
import { worded } from "./public-game.js";

/** @import { App } from "./app.js" */
/** @import { Game, Overview, Setup, Turn } from "./engine.js" */
/** @import { Store } from "./storage.js" */

/** What a new turn clears away. */
const CLEARED = {
  dialog: undefined,
  review: undefined,
  earlier: undefined,
  sheet: undefined,
  picking: undefined,
  step: undefined,
  hintStep: undefined,
  topic: undefined,
  isReturning: false,
  hasCaughtUp: false,
};

export class Visit {
  #app;
  /** The engine's own handle, which `game` wraps. */
  #handle;
  #isOpen = true;

  /** @param {App} app @param {Setup} setup @param {Store} store */
  constructor(app, setup, store) {
    this.#app = app;
    this.keeper = new Keeper(setup, store);
    this.session = this.keeper.session;
    this.#handle = this.session.game();
    /** Moves made on it are counted, stored and drawn. */
    this.game = this.#wrapped(this.#handle);
  }

  /** Shows the first screen. */
  open() {
    const [app, { view }] = [this.#app, this.keeper];
    this.keeper.catchUp(this.#handle);
    const { origin, problem, skipsStart, opensReview } = this.session.overview();
    app.update({ notice: undefined });
    this.#showStart();
    if (view === "start") this.keeper.note(view);
    else if (origin === "resumed") this.#showAsItStands();
    else if (skipsStart) this.begin();

    const isNewVisit = view === undefined;
    app.update({ isReturning: isNewVisit && origin === "resumed" });
    if (problem)
      app.notify(problem, origin === "unreadable" ? { command: "discard", label: "notice.discard" } : undefined);
    else if (isNewVisit && origin === "dealt" && skipsStart && app.state.otherHunt)
      app.notify(app.state.words.say("notice.other-hunt"), { command: "carryOn", label: "start.carry-on" });
    const named = Number(app.root.host.getAttribute("review")) || 1;
    const step = isNewVisit && opensReview ? named - 1 : Number.parseInt(String(view), 10);
    if (step >= 0) app.send("coach.review", step);
  }

  /** From now on, its game is neither drawn nor stored. */
  close() {
    this.#isOpen = false;
  }

  begin() {
    this.keeper.note("");
    this.#report(this.#handle.turn());
  }

  /** Takes up the hunt that the session has just dealt or reopened, at its start screen. */
  takeHunt() {
    this.#handle = this.session.game();
    this.game = this.#wrapped(this.#handle);
    this.keeper.note("start");
    this.#showStart();
  }

  /** Shows what another tab has done. Returns whether that changed a hunt that the player was looking at. */
  catchUp() {
    const app = this.#app;
    if (!this.#isOpen) return false;
    if (!app.state.hasBegun) app.update({ otherHunt: this.keeper.otherHunt });
    if (!this.keeper.catchUp(this.#handle)) return false;
    if (app.state.hasBegun) this.#showAsItStands(true);
    else this.#showStart();
    return app.state.hasBegun;
  }

  /** @param {Game} handle */
  #wrapped(handle) {
    // A host may still hold a game that has been replaced. It plays on, unseen.
    const isCurrent = () => this.#isOpen && this.#handle === handle;
    return elementGame(handle, {
      acting: () => isCurrent() && this.catchUp(),
      turned: (turn) => isCurrent() && this.#report(turn),
      helped: () => isCurrent() && this.keeper.keep(handle),
      rewinding: () => isCurrent() && this.session.checkRetry(),
    });
  }

  /** @param {Turn} shown */
  #report(shown) {
    this.#showTurn(shown, this.keeper.keep(this.#handle), shown.event !== "started");
    const turn = worded(shown);
    if (parent !== window) parent.postMessage({ type: "find-your-dogs:turn", turn }, "*");
    this.#app.root.host.dispatchEvent(new CustomEvent("turn", { detail: turn, bubbles: true, composed: true }));
  }

  #showStart() {
    const [overview, settings, turn] = [this.session.overview(), this.game.settings(), this.#handle.turn()];
    const shown = { overview, settings, turn, log: [], odds: undefined, otherHunt: this.keeper.otherHunt };
    this.#app.cancelChoice({ ...CLEARED, ...shown, isUnsaved: !isAllSaved(), hasBegun: false });
  }

  /** For a hunt that was played elsewhere, so the host hears of no turn. A gradebook gets its grade again. */
  #showAsItStands(hasCaughtUp = false) {
    this.#showTurn(this.#handle.turn(), this.keeper.keep(this.#handle), false, hasCaughtUp);
  }

  /** @param {Turn} turn @param {Overview} overview @param {boolean} isMove */
  #showTurn(turn, overview, isMove, hasCaughtUp = false) {
    const [app, handle, before] = [this.#app, this.#handle, this.#app.state];
    const continues = isMove && before.hasBegun && !before.turn.reveal;
    // Fetching the whole log of a long hunt would take more than a frame.
    const log = continues ? [...before.log, turn].slice(0, overview.turnCount) : handle.log();
    const odds = continues && before.odds && !turn.reveal ? handle.odds() : undefined;
    const settings = continues ? before.settings : handle.settings();
    const marks = continues ? before.marks : undefined;
    const shown = { overview, settings, turn, log, odds, marks, hasCaughtUp, isUnsaved: !isAllSaved() };
    app.cancelChoice({ ...CLEARED, ...shown, notice: undefined, hasBegun: true });

    const remarks = Object.values(app.state.features).map((feature) => feature.turned?.(app.state));
    const warning = app.state.isUnsaved && !before.isUnsaved && before.words.say("caption.unsaved");
    const preface = hasCaughtUp && before.words.say("caption.caught-up");
    app.announce([preface, spokenTurn(app.state), ...remarks, warning].filter(Boolean).join(" "));
    this.#animate(turn, continues ? before.turn : undefined);
    // Fetched ahead, so that an ending has its picture and its score at once.
    if (turn.event !== "started") app.load("endings");
    if (overview.isDaily && (!continues || turn.reveal)) app.run("progress.count");
    if ((!continues || turn.reveal) && this.keeper.jotted("marks").length > 0) app.run("pencil.restore");
    app.run("guide.teach");
    if (turn.reveal) this.#finish(turn);
  }

  /** @param {Turn} turn @param {Turn} [before] */
  async #animate(turn, before) {
    const app = this.#app;
    if (!app.state.features.motion) await app.load("motion");
    if (app.state.turn === turn) app.state.features.motion?.animate?.(app.root, turn, before);
  }

  /** Adds par and the score to an ending, where the coach can solve the game. @param {Turn} turn */
  async #finish(turn) {
    const app = this.#app;
    // Fetched ahead, because a browser lets a page copy only just after a click.
    if (app.state.hasLinks) app.load("share");
    if ((await app.solve()) && app.state.turn === turn) app.update({ review: this.game.review() });
  }
}
