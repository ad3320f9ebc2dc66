// The questions being edited. They are the stored draft, unless the page was opened with a quiz of its own.
import { watchStorage } from "../../../common/www/storage.js";
import { english } from "../../../www/app/words.js";
import { codeOf, setupOfQuiz, storeDraft, storedDraft, storedTitle } from "../../quiz-draft.js";
import { isInvented } from "../form.js";

/** @import { QuizEntry } from "../../../www/app/engine.js" */

export class Draft {
  #changed;
  /** The title that the form last showed. @type {string | undefined} */
  #title;
  code;
  /** Such a quiz is kept in the page's address, so that opening a link overwrites no draft. */
  isFromLink;

  /** @param {string | null} linked @param {() => void} changed */
  constructor(linked, changed) {
    this.#changed = changed;
    this.isFromLink = linked !== null;
    this.code = linked ?? storedDraft();
    watchStorage(() => this.#catchUp() && changed());
  }

  /** @returns {QuizEntry[]} */
  get entries() {
    return setupOfQuiz(this.code).quizEntries();
  }

  /** Why its code can't be read, if it can't. */
  get fault() {
    return english.format(setupOfQuiz(this.code).faults()[0]?.cause ?? "");
  }

  /** Throws, and changes nothing, if they make no quiz. @param {QuizEntry[]} entries */
  set(entries) {
    this.code = codeOf(entries);
    if (!this.isFromLink) storeDraft(this.code);
    this.#changed();
  }

  /** Stores the form's title if the teacher has just chosen it. Returns the title to show. @param {string} title */
  keepTitle(title) {
    if (this.isFromLink) return title;
    const isChosen = title !== this.#title && !isInvented(title);
    if (isChosen || !storedTitle()) storeDraft(storedDraft(), title);
    this.#title = (!isChosen && storedTitle()) || title;
    return this.#title;
  }

  /** Takes up what another tab or the class page has stored. Returns whether there was anything. */
  #catchUp() {
    const isNew = !this.isFromLink && this.code !== storedDraft();
    if (isNew) this.code = storedDraft();
    return isNew;
  }
}
