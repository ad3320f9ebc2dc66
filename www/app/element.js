// <find-your-dogs>: starts the engine, and opens a new session whenever its settings change.
import { html } from "../../common/www/dom.js";
import { failure } from "../../common/www/loading.js";
import { App } from "./app.js";
import { Setup, startEngine } from "./engine.js";
import { bindInput } from "./input.js";
import { shelfOf } from "./storage.js";
import { Visit } from "./visit.js";
import { words } from "./words.js";

/**
 * What our own pages add. An element on someone else's page has neither.
 * @typedef {object} Host
 * @property {URLSearchParams} [address] The settings, for an element that has none of its own.
 * @property {import("./storage.js").Store} [store] Takes the place of the browser's storage.
 */

/** Does nothing where there are no elements, as in Node. @param {Host} host */
export function defineElement({ address, store }) {
  if (!globalThis.customElements || customElements.get("find-your-dogs")) return;

  class FindYourDogs extends HTMLElement {
    #root = this.attachShadow({ mode: "open" });
    /** @type {App | undefined} */
    #app;
    /** The settings of the open session. @type {string | undefined} */
    #settings;
    #hasFailed = false;

    constructor() {
      super();
      // Only the engine knows which attributes are settings.
      new MutationObserver(() => this.#open()).observe(this, { attributes: true });
    }

    /** The `Game` handle, once loaded. Moves made on it are drawn. */
    get game() {
      return this.#app?.visit?.game;
    }

    connectedCallback() {
      this.#hasFailed = false;
      this.#open();
    }

    async #open() {
      if (!this.isConnected || this.#hasFailed) return;
      // The poster is drawn while the engine arrives.
      this.#app ??= new App(this.#root);
      const app = this.#app;
      try {
        await startEngine();
        this.#takeAddress(app);
        const lacksScoring = () => this.hasAttribute("hunts") && !app.state.features.activity;
        if (lacksScoring()) await app.load("activity");
        if (lacksScoring()) throw new Error(words.say("notice.no-activity"));
        if (this.isConnected && !this.#hasFailed) this.#visit(app);
      } catch (error) {
        this.#fail(error);
      }
    }

    /** A hand-out that has settings inside keeps them, whatever its address says. @param {App} app */
    #takeAddress(app) {
      if (!address || app.visit || this.#setup().given().length > 0) return;
      for (const [name, value] of new Setup([...address]).given()) this.setAttribute(name, value);
      app.update({ hasLinks: parent === window });
    }

    /** Opens the settings as they are now, unless they are open already. @param {App} app */
    #visit(app) {
      const setup = this.#setup();
      const settings = JSON.stringify(setup.given());
      if (app.visit && settings === this.#settings) return;
      this.#settings = settings;
      if (!app.visit) bindInput(app);
      app.visit?.close();
      app.visit = new Visit(app, setup, store ?? shelfOf(this, setup));
      app.visit.open();
    }

    #setup() {
      return new Setup([...this.attributes].map(({ name, value }) => [name, value]));
    }

    /** The host's own content shows again, under the reason. @param {unknown} error */
    #fail(error) {
      this.#app?.visit?.close();
      [this.#app, this.#hasFailed, this.#root.adoptedStyleSheets] = [undefined, true, []];
      this.#root.replaceChildren(failure(words.say("title"), error), html("slot"));
    }
  }

  customElements.define("find-your-dogs", FindYourDogs);
}
