// One element's state, and the one way to change it.
import { speak } from "../../common/www/screen.js";
import { isAllSaved, readLines, writeLines } from "../../common/www/storage.js";
import { LANGUAGES } from "../../pkg/languages.js";
import { COMMANDS } from "./commands.js";
import { Session, Setup, solve } from "./engine.js";
import { learn } from "./english.js";
import { FEATURES } from "./features.js";
import { keepingFocus } from "./focus.js";
import { mountFeature, mountGame } from "./mount.js";
import { Game, worded } from "./public-game.js";
import { render } from "./render.js";
import { NO_CHOICE } from "./state.js";
import { remember } from "./storage.js";
import { words } from "./words.js";

/** @import { PageState } from "./state.js" */

export class App {
  /** Missing until the engine has arrived. No command runs before then. */
  visit = /** @type {import("./visit.js").Visit} */ (/** @type {unknown} */ (undefined));
  state = /** @type {PageState} */ ({ words, features: {} });

  /** What the visit is to, and where it is kept. */
  task = /** @type {{ setup: Setup, store: import("./storage.js").Store }} */ ({});

  /** @type {(() => void) | undefined} */
  onUpdate;
  /** For features, which can't import them. */
  remember = remember;
  storage = { isAllSaved, readLines, writeLines };
  engine = { Game, Session, Setup, worded };
  languages = LANGUAGES;

  /** @param {ShadowRoot} root */
  constructor(root) {
    this.root = root;
    mountGame(root, words);
  }

  /** @param {Partial<PageState>} changes */
  update(changes) {
    const before = this.state;
    this.state = { ...before, ...changes };
    if (this.state.turn) keepingFocus(this.root, before, this.state, () => render(this.root, this.state));
    this.onUpdate?.();
  }

  /** Runs a command, first loading its feature if it names one. @param {string} command */
  async send(command, number = Number.NaN) {
    // The player chose it for a picture that was out of date.
    if (command !== "point" && this.visit.catchUp()) return undefined;
    const [name, verb] = command.split(".");
    if (!verb) return COMMANDS[name](this, number);
    if (this.state.features[name] || (await this.#waitFor(name, command))) {
      return this.state.features[name].commands?.[verb](this, number);
    }
  }

  /** Runs a feature's command that the player did not ask for, so it says nothing of loading. @param {string} command */
  async run(command) {
    const [name, verb] = command.split(".");
    if (this.state.features[name] || (await this.load(name))) this.state.features[name].commands?.[verb](this, 0);
  }

  /** Loads a command's feature, and returns whether the command is still wanted. @param {string} name @param {string} command */
  async #waitFor(name, command) {
    const [hadFocus, failed] = [this.root.activeElement, this.state.words.say("notice.not-loaded")];
    this.update({ loading: command, notice: this.state.notice?.text === failed ? undefined : this.state.notice });
    const hasLoaded = await this.load(name);
    const isWaiting = this.state.loading === command;
    if (isWaiting) this.update({ loading: undefined });
    if (!hasLoaded) return this.notify(failed);
    // On a slow line, the player may have moved on, or left for the host page.
    return this.state.features[name].isBackground || (isWaiting && (!hadFocus || this.root.activeElement));
  }

  /** To screen readers. Like a notice, it may hold the engine's phrases. @param {string} text */
  announce(text) {
    speak(this.root, this.state.words.told(text));
  }

  /** @param {string} text @param {import("./state.js").Remedy} [remedy] */
  notify(text, remedy) {
    this.update({ notice: { text, remedy } });
    this.announce(text);
  }

  /** Drops a half-made choice, along with any other changes. @param {Partial<PageState>} changes */
  cancelChoice(changes = {}) {
    this.update({ ...NO_CHOICE, ...changes });
  }

  /** False if it can't be fetched. @param {string} name */
  async load(name) {
    const feature = this.state.features[name] ?? (await FEATURES[name]().catch(() => undefined));
    if (feature && !this.state.features[name]) {
      learn(feature.sentences);
      mountFeature(this.root, feature);
      this.update({ features: { ...this.state.features, [name]: feature } });
    }
    return Boolean(feature);
  }

  /** Solves the game or another, and returns whether the coach can answer. It stops once the element has a new game. */
  solve(other = this.visit.game) {
    const { game } = this.visit;
    return solve(other, () => this.visit.game === game).catch(() => false);
  }
}
