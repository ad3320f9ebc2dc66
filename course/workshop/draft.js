// One language's code: its editor, and its place in the browser's storage.
import { askToKeepStorage, isAllSaved, readLines, watchStorage, writeLines } from "../../common/www/storage.js";
import { keepVersion } from "./earlier.js";
import { Editor } from "./editor.js";
import { KITS } from "./kits.js";

/** @typedef {{ run: () => void, saved: (isSaved: boolean) => void, caughtUp: () => void }} Listener */

export class Draft {
  #key;
  #language;
  #starter;
  #listener;
  /** What this tab last read or wrote. Anything else in storage is another tab's newer work. */
  #known;

  /** @param {HTMLElement} parent @param {import("./kits.js").Language} language @param {Listener} listener */
  constructor(parent, language, listener) {
    this.#key = `find-your-dogs:workshop:1:${language}`;
    this.#language = language;
    this.#starter = KITS[language].starter;
    this.#listener = listener;
    this.#known = this.#stored;
    this.editor = new Editor(parent, language, this.#known, {
      run: listener.run,
      // A key that was pressed while the code was out of date is dropped. The editor can't be changed from inside its own change.
      mayEdit: () => this.#stored === this.#known || Boolean(queueMicrotask(() => this.catchUp())),
      edited: (code) => this.#store(code),
    });
    watchStorage(() => this.catchUp());
  }

  catchUp() {
    const stored = this.#stored;
    if (stored === this.#known) return;
    this.#known = stored;
    this.editor.replace(stored, true);
    this.#listener.caughtUp();
  }

  /** @param {string} code */
  replace(code = this.#starter) {
    this.catchUp();
    keepVersion(this.#language, this.editor.code, code);
    this.editor.replace(code);
  }

  /** As JSON, which is one line. Two tabs whose saves had failed may leave a line each. @returns {string} */
  get #stored() {
    const line = readLines("localStorage", this.#key).at(-1);
    try {
      return line ? String(JSON.parse(line)) : this.#starter;
    } catch {
      // Whatever damaged it, the student can still pick their code out of it.
      return String(line);
    }
  }

  /** @param {string} code */
  #store(code) {
    this.#known = code;
    writeLines("localStorage", this.#key, [JSON.stringify(code)]);
    askToKeepStorage();
    this.#listener.saved(isAllSaved());
  }
}
