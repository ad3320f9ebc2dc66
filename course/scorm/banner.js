// What a package says around the game: a line on what the course has saved, or a page in the game's place.
import { fill, find, findAll, html, showIf } from "../../common/www/dom.js";
import { english } from "../../www/app/words.js";

/** @import { Key } from "../../www/app/words.js" */

let words = english;

/** Says all of this in the game's language. @param {typeof english} chosen */
export function onLanguage(chosen) {
  words = chosen;
  document.documentElement.lang = words.language;
  for (const part of findAll(document, "body > header, main > article")) words.fillIn(part, {});
}

/** @param {string} tag @param {Record<string, string>} attributes @param {Key} key */
const saying = (tag, attributes, key) => html(tag, { ...attributes, "data-say": key }, words.say(key));

/** @param {Key} label @param {() => void} act */
export function choice(label, act) {
  const button = saying("button", { type: "button" }, label);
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
    this.#status.dataset.say = note;
    fill(this.#status, words.say(note));
    this.#box.classList.toggle("trouble", isTrouble);
    if (isTrouble) this.#status.setAttribute("role", "alert");
    else this.#status.removeAttribute("role");
  }

  /** @param {HTMLElement[]} buttons */
  offer(...buttons) {
    this.#box.append(...buttons);
  }

  /** Removes the game, so that no hunt can be played unrecorded. @param {Key} heading @param {Key} text @param {HTMLElement[]} buttons */
  replaceGame(heading, text, ...buttons) {
    const page = html(
      "article",
      { tabindex: -1 },
      saying("h1", {}, heading),
      saying("p", { role: "alert" }, text),
      ...buttons,
    );
    find(document, "main").replaceChildren(page);
    showIf(this.#box, false);
    if (document.hasFocus()) page.focus();
  }
}
