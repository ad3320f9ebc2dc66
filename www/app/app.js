// One element's state, and the one way to change it.
import { speak } from "../../common/www/screen.js";
import { COMMANDS } from "./commands.js";
import { solve } from "./engine.js";
import { FEATURES } from "./features.js";
import { keepingFocus } from "./focus.js";
import { mountFeature, mountGame } from "./mount.js";
import { render } from "./render.js";
import { NO_CHOICE } from "./state.js";
import { words } from "./words.js";

/** @import { State } from "./state.js" */

export class App {
  /** Missing until the engine has arrived. No command runs before then. */
  hunts = /** @type {import("./hunts.js").Hunts} */ (/** @type {unknown} */ (undefined));
  state = /** @type {State} */ ({ words, features: {} });

  /** @param {ShadowRoot} root */
  constructor(root) {
    this.root = root;
    mountGame(root, words);
  }

  /** @param {Partial<State>} changes */
  update(changes) {
    const before = this.state;
    this.state = { ...before, ...changes };
    if (this.state.turn) keepingFocus(this.root, before, this.state, () => render(this.root, this.state));
  }

  /** Runs a command, first loading its feature if it names one. @param {string} command */
  async send(command, number = Number.NaN) {
    const [name, verb] = command.split(".");
    if (!verb) return COMMANDS[name](this, number);
    const { turn, features } = this.state;
    if (!features[name]) {
      this.update({ loading: name });
      const hasLoaded = await this.load(name);
      if (this.state.loading === name) this.update({ loading: undefined });
      if (!hasLoaded) return this.notify(words.say("notice.not-loaded"));
      // On a slow line, the player may have moved on meanwhile.
      if (this.state.turn !== turn) return;
    }
    return this.state.features[name].commands?.[verb](this, number);
  }

  /** To screen readers. @param {string} text */
  announce(text) {
    speak(this.root, text);
  }

  /** @param {string} text */
  notify(text, offersDiscard = false) {
    this.update({ notice: { text, offersDiscard } });
    this.announce(text);
  }

  /** Drops a half-made choice, along with any other changes. @param {Partial<State>} changes */
  cancelChoice(changes = {}) {
    this.update({ ...NO_CHOICE, ...changes });
  }

  /** False if it can't be fetched. @param {string} name */
  async load(name) {
    const feature = this.state.features[name] ?? (await FEATURES[name]().catch(() => undefined));
    if (feature && !this.state.features[name]) {
      words.learn(feature.sentences);
      mountFeature(this.root, feature);
      this.update({ features: { ...this.state.features, [name]: feature } });
    }
    return Boolean(feature);
  }

  /** Whether the coach can answer. It stops trying once the element has another game. */
  solved() {
    const { game } = this.hunts;
    return solve(game, () => this.hunts.game === game);
  }
}
