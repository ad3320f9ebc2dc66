// Hands out a question on the preview's position, in place of the hunt.
import { fill, find, html } from "../../common/www/dom.js";
import { words } from "../../www/app/words.js";
import { ASKS, positionOf, questionOn } from "../../www/ask/position.js";

/** @import { App } from "../../www/app/app.js" */

export class QuestionForm {
  #app;
  #root = find(document, "#question");
  #kind = /** @type {HTMLSelectElement} */ (find(this.#root, "select"));
  /** The position, while a question is being handed out. */
  save = "";

  /** @param {App} app The preview's. @param {() => void} changed */
  constructor(app, changed) {
    this.#app = app;
    const villain = words.say("ask.villain");
    fill(this.#kind, ...ASKS.map((value) => html("option", { value }, words.say(`ask.${value}`, { villain }))));
    this.#kind.addEventListener("input", changed);
    const [ask, cancel] = [find(document, "#ask"), find(this.#root, "button")];
    ask.addEventListener("click", () => {
      this.save = positionOf(app);
      changed();
      this.#kind.focus();
    });
    cancel.addEventListener("click", () => {
      this.save = "";
      changed();
      ask.focus();
    });
  }

  /** @param {URLSearchParams} work */
  fill(work) {
    this.save = work.get("save") ?? "";
    this.#kind.value = ASKS.find((ask) => ask === work.get("ask")) ?? ASKS[0];
  }

  /** In a form that `fill` takes. @returns {[string, string][]} */
  everything() {
    return this.save ? Object.entries({ save: this.save, ask: this.#kind.value }) : [];
  }

  /** The question's settings, or nothing if there is none or it can't be asked. */
  async check() {
    this.#root.hidden = !this.save;
    if (!this.save) return undefined;
    const question = await questionOn(this.#app, this.save, ASKS[this.#kind.selectedIndex]);
    const fault = typeof question === "string" ? question : "";
    find(this.#root, ".fault").textContent = fault;
    if (fault) find(document, "#announcer").textContent = fault;
    return typeof question === "string" ? undefined : question;
  }
}
