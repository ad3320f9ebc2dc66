// One element's screens: draws a scene, and looks after the focus and the live region.

import { solved } from "./coach.js";
import { find, findAll, redraw } from "./common/www/dom.js";
import { addSharedParts, showNotice, showScreen, speak } from "./common/www/screen.js";
import { Dialogs } from "./dialogs.js";
import { animateTurn } from "./effects.js";
import { buildMap, drawMap, highlightRoutes, pictureOf } from "./map.js";
import { Offer } from "./offer.js";
import { drawPanel } from "./panel.js";
import { blanks, PRESETS, spoken, tip } from "./words.js";

/** @import { Action, Game, Hint, Note, Odds, Review, Settings, Turn } from "./find_your_dogs.js" */
/** All that is drawn. @typedef {{ turn: Turn, log: Turn[], notes: Note[], settings: Settings, odds?: Odds[], review?: Review }} Scene */

export class View {
  /** Missing on the start screen. @type {Scene | undefined} */
  scene;
  /** The action that a key chose, waiting for a state. @type {Action | undefined} */
  armed;
  /** The move under review, counted from 0. @type {number | undefined} */
  step;
  /** Set by `loadExtras`. @type {typeof import("./extras.js") | undefined} */
  extras;
  /** Made when it is first turned on. @type {import("./extras/sound.js").Sound | undefined} */
  sound;
  /** What each `data-needs` asks for. @type {Record<string, boolean>} */
  available = {};
  #box;

  /** @param {ShadowRoot} root */
  constructor(root) {
    this.root = root;
    this.#box = find(root, ".game");
    addSharedParts(this.#box);
    this.offer = new Offer(root);
    this.dialogs = new Dialogs(root);
    buildMap(root);
    this.#switchTo("start", false);
  }

  /** The start screen. @param {Settings} settings @param {boolean} shared */
  welcome(settings, shared) {
    const focused = this.root.activeElement;
    this.#box.removeAttribute("aria-busy");
    this.dialogs.close();
    [this.scene, this.step] = [undefined, undefined];
    this.cancel();
    this.#fillBlanks(settings, shared);
    drawMap(this.root, { location: null, arcs: [], villain: "" });
    this.#switchTo("start", false);
    if (focused?.closest("[hidden]")) this.#box.focus({ preventScroll: true });
  }

  /** @param {Settings} settings @param {boolean} shared */
  #fillBlanks(settings, shared) {
    const words = blanks(settings, shared);
    for (const blank of findAll(this.root, "[data-fill]")) blank.textContent = words[String(blank.dataset.fill)];
    findAll(this.root, ".presets button").forEach((button, index) => {
      button.setAttribute("aria-pressed", String(PRESETS[index] === settings.preset));
    });
  }

  /** @param {Game} game @param {Turn} turn */
  draw(game, turn) {
    const before = this.scene;
    // Fetching the whole log of a long hunt would take more than a frame.
    const continuing = before && !before.turn.reveal && turn.event !== "started" ? before : undefined;
    const log = continuing?.log.concat(turn.event === "not-connected" ? [] : turn) ?? game.log();
    const odds = continuing?.odds && !turn.reveal ? game.odds() : undefined;
    const scene = { turn, log, odds, notes: game.notes(), settings: game.settings() };
    this.show(scene);
    this.announce(spoken(turn, scene.settings));
    animateTurn(this.root, turn, continuing?.turn);
    this.sound?.play(turn);
    // Fetched ahead, for the ending's picture, and so that Share can copy while the click still counts as the player's.
    if (turn.event !== "started") this.loadExtras(false);
    if (turn.reveal) this.#appraise(game, scene);
  }

  /** @param {Scene} scene */
  show(scene) {
    this.dialogs.close();
    this.offer.close();
    const focused = this.root.activeElement;
    const offered = focused?.closest(".departures") && focused.getAttribute("aria-label");
    [this.scene, this.step] = [scene, undefined];
    this.available.coach = scene.settings.coach === "always";
    this.available.escape = this.available.links && scene.turn.status.phase === "deported";
    drawMap(this.root, pictureOf(scene));
    drawPanel(this.root, scene);
    find(this.root, "[data-do=odds]").setAttribute("aria-checked", String(Boolean(scene.odds)));
    this.cancel();
    this.#switchTo(scene.turn.reveal ? "ending" : "hunt", scene.turn.status.location === null);
    // A listed button may now be another state's, and must not keep the focus.
    const withdrawn = offered && (offered !== focused?.getAttribute("aria-label") || !focused.isConnected);
    if (focused) this.#keepFocus(focused, Boolean(withdrawn));
  }

  /** @param {number} step */
  showReview(step) {
    const { scene } = this;
    if (!scene?.review?.steps[step] || !this.extras) return;
    const focused = this.root.activeElement;
    this.step = step;
    const { picture, spoken } = this.extras.drawReview(this.root, scene, scene.review, step);
    drawMap(this.root, picture);
    this.announce(spoken);
    this.#switchTo("review", false);
    if (focused?.closest("[hidden]")) find(this.root, ".review h2").focus({ preventScroll: true });
  }

  async loadExtras(isNeeded = true) {
    const extras = await import("./extras.js").catch(() => undefined);
    if (!this.extras) extras?.addTo(this.root);
    this.extras ??= extras;
    if (isNeeded && !extras) this.notify("Part of the game didn't load. Check your connection, and reload the page.");
    return extras;
  }

  showThinking() {
    this.#setTip("The coach is thinking…");
  }

  /** @param {Hint} hint */
  showHint(hint) {
    this.cancel();
    if (this.scene) this.offer.open(hint.state, this.scene, hint);
    this.announce(hint.reason);
  }

  /** Shows what a state offers, or hides it again. @param {number} state */
  pick(state) {
    const again = state === this.offer.state;
    this.cancel();
    if (again || !this.scene || this.scene.turn.reveal) return;
    const refusal = this.offer.open(state, this.scene);
    if (refusal) this.announce(refusal);
    highlightRoutes(this.root, state);
  }

  /** @param {Action} action */
  arm(action) {
    this.cancel();
    this.armed = action;
    const prompt = `${action === "fly" ? "Fly to" : "Call into"} which state? Press 1 to 8, or Escape.`;
    this.#setTip(prompt);
    this.announce(prompt);
  }

  /** Drops a half-made choice. */
  cancel() {
    this.armed = undefined;
    this.offer.close();
    highlightRoutes(this.root);
    this.#setTip(this.scene ? tip(this.scene) : "");
  }

  /** Shows a problem, or with no text hides it. @param {string} text */
  notify(text, discardable = false) {
    showNotice(this.#box, text, discardable);
  }

  /** @param {string} text */
  announce(text) {
    speak(this.#box, text);
  }

  /** Adds par and accuracy to an ending, where the coach can solve the game. @param {Game} game @param {Scene} scene */
  async #appraise(game, scene) {
    if (!(await solved(game)) || this.scene !== scene) return;
    scene.review = game.review();
    drawPanel(this.root, scene);
  }

  /** @param {string} text */
  #setTip(text) {
    redraw(find(this.root, ".tip"), text);
    find(this.root, ".tip").classList.toggle("armed", Boolean(this.armed));
  }

  /** @param {string} screen @param {boolean} dazed */
  #switchTo(screen, dazed) {
    showScreen(this.#box, screen, { available: this.available });
    this.#box.classList.toggle("dazed", dazed);
  }

  /**
   * At an ending it rests on the heading, where one more Enter does nothing.
   * @param {Element} focused @param {boolean} withdrawn
   */
  #keepFocus(focused, withdrawn) {
    const rest = this.scene?.turn.reveal
      ? ".ending h2"
      : withdrawn
        ? ".departures"
        : focused.closest("[hidden]") && ".news";
    if (rest) find(this.root, rest).focus({ preventScroll: true });
  }
}
