// <find-your-dogs>: loads the game, and opens a new session whenever its settings change.
import { loadAssets } from "./assets.js";
import { bindControls } from "./controls.js";
import { create, html } from "./dom.js";
import { engine } from "./engine.js";
import { ATTRIBUTES } from "./options.js";
import { messageOf, Session } from "./session.js";
import { View } from "./view.js";

/** @param {unknown} error */
function advice(error) {
  if (typeof WebAssembly !== "object" || /unsafe-eval|CSP/.test(messageOf(error))) {
    return "WebAssembly is blocked here. Try another browser, or ask the site's owner to allow 'wasm-unsafe-eval'.";
  }
  if (import.meta.url.startsWith("file:")) {
    return "Browsers won't run it as a local file. Put its folder on a web server, or open find-your-dogs.html.";
  }
  return `${messageOf(error)}. Reload the page. If you host it, upload the whole folder.`;
}

/** @param {unknown} error */
function failure(error) {
  const notice = create(html("p", { role: "alert" }, html("b", {}, "Find Your Dogs can't start. "), advice(error)));
  notice.style.cssText = "max-width:32em;margin:auto;padding:1.5em";
  return notice;
}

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
      this.#root.replaceChildren(failure(error), create(html("slot")));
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
