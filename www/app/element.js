// <find-your-dogs>: starts the engine, and opens a new session whenever its settings change.
import { fill, find, html } from "../../common/www/dom.js";
import { bindFields, bindKeys, bindPointer } from "../../common/www/input.js";
import { failure } from "../../common/www/loading.js";
import { watchStorage } from "../../common/www/storage.js";
import { Synth } from "../../common/www/synth.js";
import { App } from "./app.js";
import { run } from "./commands.js";
import { Session, startEngine } from "./engine.js";
import { press } from "./keys.js";
import { applyStyles, mountCourse, mountGame } from "./mount.js";
import { solve } from "./solve.js";
import { browserPlaces, recall, SessionStore, setupOf } from "./store.js";
import { english, wordsFor } from "./words.js";

/** @import { Parts } from "./app.js" */
/**
 * What our own pages add. An element on someone else's page has none of it.
 * @typedef {object} Host
 * @property {import("./engine.js").HostKind} [kind]
 * @property {boolean} [hasLinks]
 * @property {boolean} [isOnSite]
 * @property {readonly string[]} [languages] The browser's, in place of the page's own.
 * @property {typeof browserPlaces} [places] Where its session is stored.
 * @property {() => void} [onEngine] Runs before a session opens, and may give the element settings.
 * @property {(words: import("./words.js").Words) => void} [onLanguage]
 * @property {(app: App) => void} [onOpen] Runs once a session's first screen is showing.
 * @property {(app: App) => void} [onDraw]
 * @property {(event: import("./engine.js").SessionEvent) => void} [onEvent]
 */

/** Does nothing where there are no elements, as in Node. @param {Host} host */
export function defineElement(host) {
  if (!globalThis.customElements || customElements.get("find-your-dogs")) return;

  class FindYourDogs extends HTMLElement {
    #root = this.attachShadow({ mode: "open" });
    /** Missing until it is first connected, and after a failure. @type {Parts | undefined} */
    #parts;
    /** @type {App | undefined} */
    #app;
    /** The settings of the open session, as JSON. @type {string | undefined} */
    #settings;
    /** Counts the times that it has been changed, so that work for an earlier state of it can stop. */
    #changes = 0;
    #wasPlayPressed = false;
    /** @type {AbortController | undefined} */
    #watching;
    #observer = new MutationObserver(() => this.#refresh());

    /** The `Game` handle, once loaded. Moves made on it are drawn. */
    get game() {
      return this.#app?.game;
    }

    connectedCallback() {
      this.#watching = new AbortController();
      watchStorage(() => this.#app?.catchUp(), this.#watching.signal);
      // Only the engine knows which attributes are settings.
      this.#observer.observe(this, { attributes: true });
      this.#observer.observe(this.ownerDocument.documentElement, { attributeFilter: ["lang"] });
      this.#parts ??= this.#mount();
      this.#refresh();
    }

    disconnectedCallback() {
      this.#changes++;
      this.#observer.disconnect();
      this.#watching?.abort();
    }

    /** Draws the poster, which shows while the engine arrives. */
    #mount() {
      mountGame(this.#root);
      const box = find(this.#root, ".game");
      const send = (/** @type {string} */ command, /** @type {number} */ number) => {
        if (this.#app) run(this.#app, command, number);
        else this.#wasPlayPressed ||= command === "play";
      };
      bindPointer(box, send);
      bindFields(box, send);
      bindKeys(box, (key) => this.#app !== undefined && press(this.#app, key));
      const synth = new Synth();
      synth.isOn = recall("sound") === "on";
      return { root: this.#root, host, synth, words: english, refresh: () => this.#refresh() };
    }

    async #refresh() {
      const parts = this.#parts;
      if (!parts) return;
      const change = ++this.#changes;
      const isWanted = () => change === this.#changes;
      applyStyles(this.#root);
      try {
        const starting = startEngine();
        // A failure is explained in the player's language, so that comes first.
        const wording = wordsFor(this, host.languages ?? [languageAround(this)]);
        await Promise.allSettled([starting, wording.then((words) => isWanted() && this.#useWords(parts, words))]);
        await starting;
        if (isWanted()) await this.#openSession(parts, isWanted);
      } catch (error) {
        if (isWanted()) this.#fail(parts, error);
      }
    }

    /** @param {Parts} parts @param {import("./words.js").Words} words */
    #useWords(parts, words) {
      if (words === parts.words) return;
      parts.words = words;
      if (this.#app) this.#app.update({ words });
      else words.fillIn(this.#root, {});
      host.onLanguage?.(words);
    }

    /** Opens the settings as they are now, unless they are open already. @param {Parts} parts @param {() => boolean} isWanted */
    async #openSession(parts, isWanted) {
      host.onEngine?.();
      const setup = setupOf(this);
      const settings = JSON.stringify(setup.given());
      if (settings === this.#settings) return;
      const store = new SessionStore((host.places ?? browserPlaces)(this, !this.#app));
      const session = new Session(setup, host.kind ?? "plain", store.changes());
      if (session.hasUnsolved) fill(find(this.#root, ".loading"), parts.words.say("tip.thinking"));
      await Promise.all([session.hasCourse && mountCourse(parts), session.hasUnsolved && solve(session, isWanted)]);
      if (!isWanted()) return;
      this.#settings = settings;
      this.#app?.close();
      this.#app = new App(parts, session, store);
      this.#app.open();
      // A notice would go unread if the hunt began at once.
      if (this.#wasPlayPressed && !this.#app.state.view.notice) this.#app.send("play");
      this.#wasPlayPressed = false;
      host.onOpen?.(this.#app);
    }

    /** The host's own content shows again, under the reason. @param {Parts} parts @param {unknown} error */
    #fail({ words }, error) {
      this.#app?.close();
      this.#app = undefined;
      this.#parts = undefined;
      this.#settings = undefined;
      this.#root.adoptedStyleSheets = [];
      this.#root.replaceChildren(failure(words.say("title"), error, words.say), html("slot"));
    }
  }

  customElements.define("find-your-dogs", FindYourDogs);
}

/** Through any shadow roots. @param {Element} [element] @returns {string} */
function languageAround(element) {
  if (!element) return "";
  return (
    element.closest("[lang]:not([lang=''])")?.getAttribute("lang") ??
    languageAround(/** @type {ShadowRoot} */ (element.getRootNode()).host)
  );
}
