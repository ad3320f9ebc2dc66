// Hands out a question on the preview's position, in place of the hunt.
import { fill, find, html } from "../../common/www/dom.js";
import { Setup } from "../../www/app/engine.js";
import { solve } from "../../www/app/solve.js";
import { english } from "../../www/app/words.js";
import { QUESTION_KINDS } from "../../www/dialogs/ask.js";

export class QuestionForm {
  #root = find(document, "#question");
  #kind = /** @type {HTMLSelectElement} */ (find(this.#root, "select"));
  /** The position, while a question is being handed out. */
  save = "";

  /** @param {() => string} position Gives the preview's save code. @param {() => void} changed @param {(query: string) => void} addToQuiz */
  constructor(position, changed, addToQuiz) {
    const villain = english.say("ask.villain");
    fill(
      this.#kind,
      ...QUESTION_KINDS.map((value) => html("option", { value }, english.say(`ask.${value}`, { villain }))),
    );
    this.#kind.addEventListener("input", changed);
    const ask = find(document, "#ask");
    const cancel = find(this.#root, "button");
    ask.addEventListener("click", () => {
      this.save = position();
      changed();
      this.#kind.focus();
    });
    find(this.#root, "#to-quiz").addEventListener("click", () =>
      addToQuiz(`save=${this.save}&ask=${this.#kind.value}`),
    );
    cancel.addEventListener("click", () => {
      this.save = "";
      changed();
      ask.focus();
    });
  }

  /** @param {URLSearchParams} work */
  fill(work) {
    this.save = work.get("save") ?? "";
    this.#kind.value = QUESTION_KINDS.find((ask) => ask === work.get("ask")) ?? QUESTION_KINDS[0];
  }

  /** In a form that `fill` takes. @returns {[string, string][]} */
  everything() {
    return this.save ? Object.entries({ save: this.save, ask: this.#kind.value }) : [];
  }

  /** The question's settings, or nothing if there is none or it can't be asked. */
  async check() {
    this.#root.hidden = !this.save;
    if (!this.save) return undefined;
    const setup = new Setup(this.everything());
    await solve(setup);
    const { query, refusal } = setup.question();
    const fault = english.format(refusal ?? "");
    find(this.#root, ".fault").textContent = fault;
    if (fault) find(document, "#announcer").textContent = fault;
    return query ? new URLSearchParams(query) : undefined;
  }
}
