// <find-your-dogs>: loads the game, and opens a new session whenever its settings change.

import { loadAssets } from "./assets.js";
import { create, html } from "./common/www/dom.js";
import { failure } from "./common/www/loading.js";
import { bindControls } from "./controls.js";
import { engine } from "./engine.js";
import { ATTRIBUTES } from "./options.js";
import { Session } from "./session.js";
import { View } from "./view.js";

const assets = loadAssets();

class FindYourDogs extends HTMLElement {
  static observedAttributes = ATTRIBUTES;
  #root = this.attachShadow({ mode: "open" });
  /** @type {View | undefined} */
  #view;
  /** @type {Session | undefined} */
  #session;
  #outdated = true;

  constructor() {
    super();
    // The host's own content shows until the game is ready.
    this.#root.append(create(html("slot")));
  }

  /** The `Game` handle, once loaded. Moves made on it are drawn. */
  get game() {
    return this.#session?.game;
  }

  connectedCallback() {
    this.#update();
  }

  /** @param {string} _name @param {string | null} before @param {string | null} now */
  attributeChangedCallback(_name, before, now) {
    this.#outdated ||= before !== now;
    this.#update();
  }

  async #update() {
    try {
      // The poster is drawn while the engine arrives. Waiting also gathers changed attributes into one new game.
      const [view] = await Promise.all([this.#build(), engine]);
      if (this.hasAttribute("hunts") && !(await view.loadExtras())) throw new Error("extras.js is missing");
      if (!this.#outdated || !this.isConnected) return;
      this.#outdated = false;
      if (!this.#session) bindControls(view, () => /** @type {Session} */ (this.#session));
      this.#session = new Session(this, view);
      this.#session.open();
    } catch (error) {
      this.#root.adoptedStyleSheets = [];
      this.#root.replaceChildren(
        failure("Find Your Dogs", error, ", or open find-your-dogs.html"),
        create(html("slot")),
      );
    }
  }

  async #build() {
    const { markup, sheet } = await assets;
    if (!this.#view) {
      this.#root.adoptedStyleSheets = [sheet];
      this.#root.innerHTML = markup;
      this.#view = new View(this.#root);
    }
    return this.#view;
  }
}

if (!customElements.get("find-your-dogs")) customElements.define("find-your-dogs", FindYourDogs);
