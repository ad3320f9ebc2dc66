// What a package says around the game: a line on what the course has saved, or a page in the game's place.
import { readerOf } from "../../common/www/catalogue.js";
import { fill, find, html, showIf } from "../../common/www/dom.js";
import { scorm } from "../../text/en.json";

/** @typedef {keyof typeof scorm} Key */

const { say } = readerOf(scorm);

/** @param {Key} label @param {() => void} act */
export function choice(label, act) {
  const button = html("button", { type: "button" }, say(label));
  button.addEventListener("click", act);
  return button;
}

/** Above the game, since a platform may leave the foot of its frame out of sight. */
export class Banner {
  #status = html("p");
  #box = html("header", { hidden: "" }, this.#status);

  constructor() {
    document.body.prepend(this.#box);
  }

  /** @param {Key} note */
  tell(note) {
    const isTrouble = note !== "gradebook.saved";
    showIf(this.#box, true);
    fill(this.#status, say(note));
    this.#box.classList.toggle("trouble", isTrouble);
    if (isTrouble) this.#status.setAttribute("role", "alert");
    else this.#status.removeAttribute("role");
  }

  /** @param {HTMLElement[]} buttons */
  offer(...buttons) {
    this.#box.append(...buttons);
  }

  /** The game goes, so that no hunt can be played unrecorded. @param {Key} heading @param {Key} text @param {HTMLElement[]} buttons */
  replaceGame(heading, text, ...buttons) {
    const page = html(
      "article",
      { tabindex: -1 },
      html("h1", {}, say(heading)),
      html("p", { role: "alert" }, say(text)),
      ...buttons,
    );
    find(document, "main").replaceChildren(page);
    showIf(this.#box, false);
    if (document.hasFocus()) page.focus();
  }
}
