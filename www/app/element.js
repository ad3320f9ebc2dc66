// <find-your-dogs>: starts the engine, and opens a new session whenever its settings change.
import { html } from "../../common/www/dom.js";
import { failure } from "../../common/www/loading.js";
import { App } from "./app.js";
import { Setup, startEngine } from "./engine.js";
import { Hunts } from "./hunts.js";
import { bindInput } from "./input.js";
import { shelfOf } from "./storage.js";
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

    constructor() {
      super();
      // Only the engine knows which attributes are settings.
      new MutationObserver(() => this.#open()).observe(this, { attributes: true });
    }

    /** The `Game` handle, once loaded. Moves made on it are drawn. */
    get game() {
      return this.#app?.hunts?.game;
    }

    connectedCallback() {
      this.#open();
    }

    async #open() {
      if (!this.isConnected) return;
      // The poster is drawn while the engine arrives.
      this.#app ??= new App(this.#root);
      const app = this.#app;
      try {
        await startEngine();
        const setup = this.#readSettings(app);
        const settings = JSON.stringify(setup.given());
        if (settings === this.#settings || !this.isConnected) return;
        this.#settings = settings;
        const hunts = new Hunts(app, setup, store ?? shelfOf(this, setup));
        const isReady = !hunts.session.overview().activity || (await app.load("activity"));
        if (!isReady) throw new Error(words.say("notice.no-activity"));
        // The settings may have changed again while that loaded.
        if (settings !== this.#settings) return;
        if (!app.hunts) bindInput(app);
        app.hunts = hunts;
        hunts.open();
      } catch (error) {
        [this.#app, this.#settings, this.#root.adoptedStyleSheets] = [undefined, undefined, []];
        // The host's own content shows again, under the reason.
        this.#root.replaceChildren(failure(words.say("title"), error), html("slot"));
      }
    }

    /** @param {App} app */
    #readSettings(app) {
      const read = () => new Setup([...this.attributes].map(({ name, value }) => [name, value]));
      // A hand-out that has settings inside keeps them, whatever its address says.
      if (address && this.#settings === undefined && read().given().length === 0) {
        for (const [name, value] of new Setup([...address]).given()) this.setAttribute(name, value);
        app.update({ hasLinks: parent === window });
      }
      return read();
    }
  }

  customElements.define("find-your-dogs", FindYourDogs);
}
