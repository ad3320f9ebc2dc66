// The switch between languages.
import { button, fill, find } from "../../common/www/dom.js";
import { LANGUAGES } from "../../pkg/languages.js";
import { chooseLanguage } from "../app/words.js";

/** @param {Element} box @param {import("../app/state.js").PageState} state */
export function drawLanguages(box, { words }) {
  const choices = Object.entries(LANGUAGES).map(([lang, { name }], index) => {
    const isChosen = String(lang === words.language);
    return button("language", { "data-step": index, lang, translate: "no", "aria-pressed": isChosen }, name);
  });
  fill(find(box, ".names"), ...choices);
}

/** @param {import("../app/app.js").App} app @param {number} index */
export function switchLanguage(app, index) {
  chooseLanguage(app.root.host, Object.keys(LANGUAGES)[index]);
  app.send("cancel");
  app.parts.refresh();
}
