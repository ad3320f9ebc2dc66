// A set of questions, in the place of a visit to a hunt. Each is a sitting of its own, and this keeps the record.
import { insistently } from "../../common/www/patience.js";

/** @import { App } from "../app/app.js" */
/** @import { ActivityProgress, QuizProgress, Setup } from "../app/engine.js" */
/** @import { Store } from "../app/storage.js" */
/** @import { Sitting } from "../question/sitting.js" */

/** The settings that each question takes from the activity. */
const SHARED = ["assignment", "dogs", "villain"];

export class Paper {
  #app;
  #setup;
  #store;
  #progress;
  /** What to say first. */
  #problem;
  #index = 0;
  #sitting = /** @type {Sitting} */ (/** @type {unknown} */ (undefined));
  #hasOpened = false;
  #isOpen = true;

  /** @param {App} app @param {Setup} setup @param {Store} store @param {QuizProgress} progress @param {string} [problem] */
  constructor(app, setup, store, progress, problem) {
    this.#app = app;
    this.#setup = setup;
    this.#store = store;
    this.#progress = progress;
    this.#problem = problem;
  }

  async ready() {
    await this.#pose(this.#dueIndex);
    return this;
  }

  get game() {
    return this.#sitting.game;
  }

  /** Shows the first screen. After that, it shows the same question again. */
  open() {
    if (this.#hasOpened) return this.#draw("");
    this.#hasOpened = true;
    // At once, so that a reload can't set easier puzzles.
    this.#keep(this.#progress);
    this.#draw();
    this.#app.update({ isReturning: true });
    if (this.#problem) this.#app.notify(this.#problem);
  }

  close() {
    this.#isOpen = false;
    this.#sitting.close();
    this.#app.update({ series: undefined });
  }

  /** Goes on from what another tab has answered, and returns whether there was any. */
  catchUp() {
    if (!this.#isOpen || !this.#takeStored()) return false;
    this.show(this.#dueIndex);
    return true;
  }

  /** @param {number} state */
  pick(state) {
    this.#sitting.pick(state);
  }

  check() {
    this.#sitting.check();
  }

  hint() {
    this.#sitting.hint();
  }

  /** Shows a question, with the answer that counted if it has one. @param {number} index */
  async show(index) {
    await this.#pose(index);
    if (this.#isOpen) this.#draw();
  }

  startAgain() {
    if (this.#store.isGraded) return undefined;
    this.#keep(this.#after(undefined));
    return this.show(0);
  }

  /** The first without an answer, or else the last. */
  get #dueIndex() {
    return Math.min(this.#progress.results.length, this.#progress.questions.length - 1);
  }

  /** @param {number} index */
  async #pose(index) {
    const [app, query] = [this.#app, new URLSearchParams(this.#progress.questions[index])];
    const setup = new app.engine.Setup([...this.#setup.given().filter(([name]) => SHARED.includes(name)), ...query]);
    const sitting = await app.state.features.question.pose?.(app, setup, this.#store);
    this.#sitting?.close();
    [this.#index, this.#sitting] = [index, /** @type {Sitting} */ (/** @type {unknown} */ (sitting))];
    this.#sitting.onMarked = (answer) => {
      // A host's script may answer without the page having looked at other tabs.
      this.#takeStored();
      this.#keep(this.#after(this.#progress.record, index, answer));
      app.update({ ...this.#standing(), isReturning: false });
    };
  }

  #draw(answer = this.#progress.results[this.#index]?.answer ?? "") {
    this.#sitting.open(answer);
    this.#app.update(this.#standing());
  }

  /** What the activity adds to a sitting's state. */
  #standing() {
    const [{ overview }, { questions, results, toGo, score }] = [this.#app.state, this.#progress];
    const first = results[this.#index]?.outcome;
    const number = this.#index + 1;
    /** @param {import("../app/words.js").Words} words */
    const caption = ({ say }) => {
      const outcome = say(first === "right" ? "outcome.right" : "outcome.wrong");
      const counting = first ? say("quiz.counted", { outcome }) : say("quiz.counts");
      const place = say("quiz.place", { number, count: questions.length });
      return `${place} ${toGo > 0 ? counting : say("quiz.done", { score: Number(score) })}`;
    };
    const isDue = toGo === 0 && !this.#store.isGraded;
    const next = () =>
      toGo > 0 ? this.show(this.#dueIndex) : this.#app.send(isDue ? "activity.handIn" : "activity.results");
    return {
      overview: { ...overview, activity: this.#activity, record: this.#entry },
      series: { caption, next, mayGoOn: Boolean(first), isDue },
      isUnsaved: !this.#app.storage.isAllSaved(),
    };
  }

  /** @returns {ActivityProgress} */
  get #activity() {
    const { questions, results, toGo, score } = this.#progress;
    const mayStartAgain = !this.#store.isGraded;
    return { hunts: questions.length, results: /** @type {never} */ (results), toGo, score, mayStartAgain };
  }

  get #entry() {
    return { text: this.#progress.record, isOver: false, lasts: true };
  }

  /** @param {string | undefined} record */
  #after(record, index = 0, answer = "") {
    return /** @type {QuizProgress} */ (insistently(() => this.#setup.quiz(record, index, answer)));
  }

  /** @param {QuizProgress} progress */
  #keep(progress) {
    // The line that it replaces.
    if (progress.record !== this.#progress.record) this.#store.hold?.(this.#entry);
    this.#progress = progress;
    this.#store.keep(this.#entry, this.#activity);
  }

  /** Returns whether another tab had changed the record. */
  #takeStored() {
    const stored = this.#store.lines().at(-1);
    if (!stored || stored === this.#progress.record) return false;
    try {
      this.#progress = this.#after(stored);
      return true;
    } catch {
      // A later release wrote it. This tab goes on beside it.
      return false;
    }
  }
}
