// The questions being edited. They are the stored draft, unless the page was opened with a quiz of its own.
import { watchStorage } from "../../../common/www/storage.js";
import { english } from "../../../www/app/words.js";
import { codeOf, setupOfQuiz, storeDraft, storedDraft } from "../../quiz-draft.js";

/** @import { QuizEntry } from "../../../www/app/engine.js" */

export class Draft {
  #changed;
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

  /** Takes up what another tab or the class page has stored. Returns whether there was anything. */
  #catchUp() {
    const isNew = !this.isFromLink && this.code !== storedDraft();
    if (isNew) this.code = storedDraft();
    return isNew;
  }
}
