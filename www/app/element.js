// <find-your-dogs>: starts the engine, and opens a new session whenever its settings change.
import { html } from "../../common/www/dom.js";
import { failure } from "../../common/www/loading.js";
import { watchStorage } from "../../common/www/storage.js";
import { App } from "./app.js";
import { startEngine } from "./engine.js";
import { bindInput } from "./input.js";
import { applyStyles } from "./mount.js";
import { recall, setupOf, shelfOf } from "./storage.js";
import { Visit } from "./visit.js";
import { words, wordsIn } from "./words.js";

/**
 * What our own pages add. An element on someone else's page has none of it.
 * @typedef {object} Host
 * @property {(app: App) => void} [prepare] Runs once the engine has arrived, and may give the element settings.
 * @property {(app: App) => void} [opened] Runs once the first screen is showing.
 * @property {readonly string[]} [languages] The browser's, in place of the page's own.
 * @property {(words: import("./words.js").Words) => void} [worded] Hears of each language that the game is shown in.
 * @property {import("./storage.js").Store} [store] Takes the place of the browser's storage.
 */

/** Does nothing where there are no elements, as in Node. @param {Host} host */
export function defineElement({ prepare, opened, worded, store, languages }) {
  if (!globalThis.customElements || customElements.get("find-your-dogs")) return;

  class FindYourDogs extends HTMLElement {
    #root = this.attachShadow({ mode: "open" });
    /** @type {App | undefined} */
    #app;
    /** The settings of the open session. @type {string | undefined} */
    #settings;
    #hasFailed = false;
    /** @type {AbortController | undefined} */
    #watching;

    #observer = new MutationObserver(() => this.#open());

    /** The `Game` handle, once loaded. Moves made on it are drawn. */
    get game() {
      return this.#app?.visit?.game;
    }

    connectedCallback() {
      this.#hasFailed = false;
      this.#watching = new AbortController();
      watchStorage(() => this.#app?.visit?.catchUp(), this.#watching.signal);
      // Only the engine knows which attributes are settings.
      this.#observer.observe(this, { attributes: true });
      this.#observer.observe(this.ownerDocument.documentElement, { attributeFilter: ["lang"] });
      this.#open();
    }

    disconnectedCallback() {
      this.#observer.disconnect();
      this.#watching?.abort();
    }

    async #open() {
      if (!this.isConnected || this.#hasFailed) return;
      // The poster is drawn while the engine arrives.
      this.#app ??= new App(this.#root);
      const app = this.#app;
      applyStyles(this.#root);
      try {
        const starting = startEngine();
        // A failure is explained in the player's language, so that comes first.
        await Promise.allSettled([starting, this.#word(app)]);
        await starting;
        if (!app.visit) prepare?.(app);
        const lacking = () => this.#needs.filter((name) => !app.state.features[name]);
        // The settings may change while one loads.
        for (let name = lacking()[0]; name; name = lacking()[0])
          if (!(await app.load(name)) && lacking().includes(name))
            throw new Error(app.state.words.say(name === "activity" ? "notice.no-activity" : "notice.no-question"));
        if (this.isConnected && !this.#hasFailed) await this.#visit(app);
      } catch (error) {
        this.#fail(error);
      }
    }

    /** @param {App} app */
    async #word(app) {
      const tags = () => tagsFor(this, languages ?? [languageAround(this)]);
      const asked = String(tags());
      const words = await wordsIn(tags());
      if (words === app.state.words || asked !== String(tags())) return;
      app.update({ words });
      worded?.(words);
    }

    /** The feature that takes the hunt's place, if the settings ask for one. */
    get #poser() {
      const has = (/** @type {string} */ name) => this.getAttribute(name)?.trim();
      return has("ask") || has("level") ? "question" : (has("puzzles") || has("chapter")) && "quiz";
    }

    /** The features that its first screen can't do without. */
    get #needs() {
      return [...(this.hasAttribute("hunts") ? ["activity"] : []), ...(this.#poser ? [this.#poser] : [])];
    }

    /** Opens the settings as they are now, unless they are open already. @param {App} app */
    async #visit(app) {
      const setup = setupOf(this);
      const settings = JSON.stringify(setup.given());
      if (settings === this.#settings) return;
      this.#settings = settings;
      const shelf = store ?? shelfOf(this);
      const posed = this.#poser && (await app.state.features[this.#poser].pose?.(app, setup, shelf));
      if (settings !== this.#settings) return;
      const isFirst = !app.visit;
      app.visit?.close();
      app.visit = typeof posed === "object" ? posed : new Visit(app, setup, shelf);
      app.task = { setup, store: shelf };
      app.visit.open();
      if (posed && typeof posed === "string") app.notify(posed);
      if (app.state.features.activity) app.run("activity.check");
      if (!isFirst) return;
      bindInput(app);
      if (recall("sound") === "on") app.run("sound.restore");
      opened?.(app);
    }

    /** The host's own content shows again, under the reason. @param {unknown} error */
    #fail(error) {
      if (this.#hasFailed) return;
      const { say } = this.#app?.state.words ?? words;
      this.#app?.visit?.close();
      [this.#app, this.#settings, this.#hasFailed, this.#root.adoptedStyleSheets] = [undefined, undefined, true, []];
      this.#root.replaceChildren(failure(say("title"), error, say), html("slot"));
    }
  }

  customElements.define("find-your-dogs", FindYourDogs);
}

/** Its own `lang` comes first, and then the player's last choice. @param {Element} element @param {readonly string[]} others */
export function tagsFor(element, others) {
  const chosen = element.getAttribute("lang")?.trim() || recall("language");
  return chosen ? [chosen] : others;
}

/** Through any shadow roots. @param {Element} [element] @returns {string} */
function languageAround(element) {
  if (!element) return "";
  return (
    element.closest("[lang]:not([lang=''])")?.getAttribute("lang") ??
    languageAround(/** @type {ShadowRoot} */ (element.getRootNode()).host)
  );
}
