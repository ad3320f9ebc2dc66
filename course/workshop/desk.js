// The student's side of the page: the language, the code, and files in and out.
import { fill, find, findAll, html, showIf } from "../../common/www/dom.js";
import { download } from "../../common/www/download.js";
import { readLines, watchStorage, writeLines } from "../../common/www/storage.js";
import { Draft } from "./draft.js";
import { versionRows } from "./earlier.js";
import { LANGUAGES } from "./kits.js";

/** @import { Language } from "./kits.js" */

const CHOICE = "find-your-dogs:workshop:1:language";
/** The limit for a file that is opened. The starter has 900. */
const MOST_BYTES = 200_000;
/** @type {Record<string, Language>} */
const ENDINGS = { py: "python", js: "javascript", mjs: "javascript", cjs: "javascript" };

export class Desk {
  /** @type {Language} */
  language = "python";
  #root = find(document, "#desk");
  #drafts;
  #chosen;

  /** @param {() => void} run @param {() => void} chosen Hears that the language has changed. */
  constructor(run, chosen) {
    const saved = (/** @type {boolean} */ isSaved) => {
      showIf(find(this.#root, "#unsaved"), !isSaved);
      this.#say("");
    };
    const caughtUp = () => this.#say("This is your newer code, from another tab.", true);
    /** @param {Language} language */
    const draft = (language) => new Draft(find(this.#root, `#${language}`), language, { run, saved, caughtUp });
    this.#drafts = { python: draft("python"), javascript: draft("javascript") };
    this.#choose(readLines("localStorage", CHOICE)[0] === "javascript" ? "javascript" : "python");
    this.#chosen = chosen;
    this.#bindControls();
    watchStorage(() => this.#showVersions());
  }

  get editor() {
    return this.#drafts[this.language].editor;
  }

  /** The newest, from whichever tab. */
  get code() {
    this.#drafts[this.language].catchUp();
    return this.editor.code;
  }

  #bindControls() {
    for (const radio of this.#radios) radio.oninput = () => this.#choose(/** @type {Language} */ (radio.value));
    const chooser = /** @type {HTMLInputElement} */ (find(this.#root, "[type=file]"));
    chooser.onchange = () => {
      if (chooser.files?.[0]) this.#open(chooser.files[0]);
      // So that the same file can be chosen again.
      chooser.value = "";
    };
    // Left to the browser, a dropped file would take the page's place. The editor would paste it.
    document.addEventListener(
      "dragover",
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    );
    const takeDrop = (/** @type {DragEvent} */ event) => {
      if (!event.dataTransfer?.files[0]) return;
      event.preventDefault();
      event.stopPropagation();
      this.#open(event.dataTransfer.files[0]);
    };
    document.addEventListener("drop", takeDrop, { capture: true });
    find(this.#root, "#download").onclick = () =>
      download(LANGUAGES[this.language].file, this.code, "application/octet-stream");
    find(this.#root, "#restart").onclick = () => this.#replace(undefined, "This is the starter again.");
  }

  /** @param {string | undefined} code With none, the starter. @param {string} notice */
  #replace(code, notice) {
    this.#drafts[this.language].replace(code);
    this.#showVersions();
    this.#say(notice, true);
  }

  #showVersions() {
    const box = find(this.#root, "#earlier");
    const rows = versionRows(this.language, (code) => {
      this.#replace(code, "This is your earlier version.");
      box.removeAttribute("open");
      this.editor.goTo(1);
    });
    find(box, "ul").replaceChildren(...rows);
    showIf(box, rows.length > 0);
  }

  get #radios() {
    return /** @type {HTMLInputElement[]} */ (findAll(this.#root, "[name=language]"));
  }

  /** @param {Language} language */
  #choose(language) {
    const hasChanged = language !== this.language;
    this.language = language;
    for (const radio of this.#radios) {
      radio.checked = radio.value === language;
      showIf(find(this.#root, `#${radio.value}`), radio.checked);
    }
    this.#showVersions();
    if (!hasChanged) return;
    writeLines("localStorage", CHOICE, [language]);
    this.#say("");
    this.#chosen?.();
  }

  /** @param {File} file */
  async #open(file) {
    const language =
      ENDINGS[
        String(
          file.name
            .toLowerCase()
            .replace(/\.txt$/, "")
            .split(".")
            .at(-1),
        )
      ];
    if (!language) return this.#say(`${file.name} is not a .py or a .js file. Your code is as it was.`);
    if (file.size > MOST_BYTES)
      return this.#say(`${file.name} is too large: the limit is 200 KB. Your code is as it was.`);
    const decoder = new TextDecoder("utf-8", { fatal: true });
    const code = await file
      .arrayBuffer()
      .then((bytes) => decoder.decode(bytes))
      .catch(() => undefined);
    if (code === undefined || code.includes("\0"))
      return this.#say(`${file.name} can't be read as text. Save it as UTF-8.`);
    this.#choose(language);
    return this.#replace(code, `Opened ${file.name}.`);
  }

  /** @param {string} text */
  #say(text, mayUndo = false) {
    const undo = html("button", { type: "button", class: "quiet" }, "Undo");
    undo.onclick = () => {
      this.editor.undo();
      this.editor.goTo(1);
    };
    fill(find(this.#root, "#notice"), ...(text ? [text] : []), ...(mayUndo ? [" ", undo] : []));
  }
}
