// "My own questions": adds to a quiz, and changes, reorders and removes its questions.
import { fill, find, findAll, html, showIf } from "../../../common/www/dom.js";
import { messageOf } from "../../../common/www/errors.js";
import { isAllSaved } from "../../../common/www/storage.js";
import { Setup } from "../../../www/app/engine.js";
import { english } from "../../../www/app/words.js";
import { setupOfQuiz } from "../../quiz-draft.js";
import { describe } from "./describe.js";
import { rowOf } from "./rows.js";

/** @import { Idea, QuizEntry } from "../../../www/app/engine.js" */

export class QuizEditor {
  #root = find(document, "#quiz");
  #list = find(this.#root, "ol");
  #idea = /** @type {HTMLSelectElement} */ (find(this.#root, "#idea"));
  #link = /** @type {HTMLInputElement} */ (find(this.#root, "#question-link"));
  #draft;
  #fillForm;
  /** The index of the question that the next one takes the place of. @type {number | undefined} */
  #replaced;
  /** What to focus once the rows are drawn: a row's index and its control's name. @type {[number, string] | undefined} */
  #focus;
  /** The questions that the rows were drawn from. */
  #drawn = "";
  #checks = 0;

  /** @param {import("./draft.js").Draft} draft @param {(settings: URLSearchParams) => void} fillForm */
  constructor(draft, fillForm) {
    this.#draft = draft;
    this.#fillForm = fillForm;
    // A double click adds, moves or removes one.
    this.#root.addEventListener(
      "click",
      ({ target, detail }) => target instanceof HTMLButtonElement && detail < 2 && this.#press(target),
    );
    this.#list.addEventListener("input", ({ target }) => this.#edit(/** @type {HTMLInputElement} */ (target)));
    this.#link.addEventListener("keydown", ({ key }) => key === "Enter" && this.#addLink());
  }

  /** Draws the questions, and returns why they can't be handed out, if they can't. @param {URLSearchParams} [settings] */
  async check(settings) {
    const { entries, fault } = this.#draft;
    const check = ++this.#checks;
    fill(
      find(this.#root, "#quiz-error"),
      ...(fault ? [`This quiz can't be opened. ${fault}`] : isAllSaved() ? [] : [english.say("caption.unsaved")]),
    );
    showIf(find(this.#root, "[name=clear]"), entries.length > 1);
    const questions = [];
    for (const { query } of entries) questions.push(await describe(query, settings));
    if (check === this.#checks) this.#drawRows(entries, questions);
    const bad = questions.findIndex((question) => "refusal" in question);
    return entries.length === 0
      ? "Add a question first."
      : bad >= 0
        ? `Question ${bad + 1} can't be asked. Change or remove it first.`
        : "";
  }

  /** Returns whether they were added. @param {QuizEntry[]} added */
  add(...added) {
    const { entries } = this.#draft;
    const at = Math.min(this.#replaced ?? entries.length, entries.length);
    // The teacher's words are not thrown away with the position.
    const [first, ...rest] = added;
    const changed = entries.toSpliced(at, 1, { ...first, line: first.line || (entries[at]?.line ?? "") }, ...rest);
    const news = entries[at]
      ? `Replaced question ${at + 1}.`
      : rest.length > 0
        ? `Added ${added.length} questions.`
        : `Added question ${at + 1}.`;
    const isAdded = this.#set(changed, news, Boolean(entries[at]));
    if (isAdded) this.#aimAt(undefined);
    return isAdded;
  }

  /** @param {QuizEntry[]} entries @param {import("./describe.js").Description[]} questions */
  #drawRows(entries, questions) {
    const drawn = JSON.stringify([entries.map(({ query }) => query), questions]);
    if (drawn !== this.#drawn)
      this.#list.replaceChildren(...entries.map((_, index) => rowOf(entries, index, questions[index])));
    this.#drawn = drawn;
    // A new row pushes the box for adding down the page.
    this.#root.querySelector("fieldset:focus-within")?.scrollIntoView({ block: "nearest" });
    // The one being typed in keeps the spaces that its code drops.
    for (const [index, field] of findAll(this.#list, "input").entries())
      if (field !== document.activeElement || !document.hasFocus())
        Object.assign(field, { value: entries[index].line });
    const [row, name] = this.#focus ?? [];
    if (name) (findAll(this.#list, `[name=${name}]`)[Number(row)] ?? this.#idea).focus();
    this.#focus = undefined;
  }

  /** @param {HTMLButtonElement} button */
  #press(button) {
    const { entries } = this.#draft;
    const index = this.#indexOf(button);
    const { name } = button;
    if (name === "suggest") this.#suggest();
    if (name === "link") this.#addLink();
    if (name === "replace" || name === "keep") this.#aimAt(name === "keep" ? undefined : index);
    if (name === "clear") this.#set([], "Removed every question.", true);
    if (name === "remove") {
      this.#focus = [Math.min(index, entries.length - 2), name];
      this.#set(entries.toSpliced(index, 1), `Removed question ${index + 1}.`, true);
    }
    const to = index + (name === "up" ? -1 : 1);
    if ((name === "up" || name === "down") && entries[to]) {
      this.#focus = [to, name];
      this.#set(
        entries.with(index, entries[to]).with(to, entries[index]),
        `Moved question ${index + 1} to place ${to + 1}.`,
      );
    }
    if (["up", "down", "remove", "clear"].includes(name)) this.#aimAt(undefined);
    if (["replace", "keep", "clear"].includes(name)) this.#idea.focus();
  }

  /** @param {HTMLInputElement} field Or the choice of what to ask. */
  #edit(field) {
    const { entries } = this.#draft;
    const index = this.#indexOf(field);
    const { query } = entries[index];
    if (field.name === "ask") this.#focus = [index, "ask"];
    const change = field.name === "ask" ? { query: query.replace(/[^=]+$/, field.value) } : { line: field.value };
    this.#set(entries.with(index, { ...entries[index], ...change }), "");
  }

  #suggest() {
    const query = setupOfQuiz(this.#draft.code).suggestion(/** @type {Idea} */ (this.#idea.value));
    if (query) this.add({ query, line: "" });
    else this.#tell("There is no other position for that idea.", true);
  }

  #addLink() {
    const settings = new URLSearchParams(
      this.#link.value
        .trim()
        .replaceAll("&amp;", "&")
        .replace(/^[^?#]*[?#]/, ""),
    );
    const setup = new Setup([["ask", "dogs"], ...settings]);
    const given = new Map(setup.given());
    const [fault] = setup.faults().filter(({ setting }) => setting === "quiz");
    if (fault) return this.#tell(english.format(fault.cause), true);
    if (!["quiz", "save", "level"].some((name) => given.has(name)))
      return this.#tell("That is not a link to a question or a quiz.", true);
    const isFirst = this.#draft.entries.length === 0;
    const single = ["save", "level", "ask"]
      .flatMap((name) => (given.has(name) ? `${name}=${given.get(name)}` : []))
      .join("&");
    // A quiz that is opened for editing brings its names, and its title unless the teacher has typed one.
    if (isFirst && given.has("quiz")) this.#fillForm(settings);
    if (this.add(...(given.has("quiz") ? setup.quizEntries() : [{ query: single, line: "" }]))) this.#link.value = "";
    return undefined;
  }

  /** Returns whether they made a quiz. @param {QuizEntry[]} entries @param {string} news */
  #set(entries, news, mayUndo = false) {
    const before = this.#draft.entries;
    try {
      this.#draft.set(entries);
    } catch (error) {
      this.#tell(messageOf(error), true);
      return false;
    }
    this.#tell(news);
    const undo = html("button", { type: "button", class: "quiet" }, "Undo");
    undo.onclick = () => this.#set(before, "Undone.") && this.#idea.focus();
    if (mayUndo) find(this.#root, "#quiz-news").append(undo);
    return true;
  }

  /** @param {string} news */
  #tell(news, isFault = false) {
    find(this.#root, "#quiz-news").replaceChildren(
      ...(news ? [html("span", { class: isFault ? "fault" : "" }, news)] : []),
    );
    find(document, "#announcer").textContent = news;
  }

  /** @param {number | undefined} index */
  #aimAt(index) {
    this.#replaced = index;
    fill(
      find(this.#root, "legend"),
      index === undefined ? "Add a question" : `Replace question ${index + 1} with another`,
    );
    showIf(find(this.#root, "[name=keep]"), index !== undefined);
  }

  /** @param {Element} control */
  #indexOf(control) {
    return [...this.#list.children].findIndex((row) => row.contains(control));
  }
}
