// The switch between languages.
import { button, fill, find } from "../../common/www/dom.js";
import { LANGUAGES } from "../../pkg/languages.js";
import { remember } from "../app/store.js";

/** @param {Element} box @param {import("../app/state.js").PageState} state */
export function drawLanguages(box, { words }) {
  const choices = Object.entries(LANGUAGES).map(([lang, { name }], index) => {
    const isChosen = String(lang === words.language);
    return button("language", { "data-step": index, lang, translate: "no", "aria-pressed": isChosen }, name);
  });
  fill(find(box, ".names"), ...choices);
}

/** @param {import("../app/app.js").App} app @param {number} index */
export function chooseLanguage(app, index) {
  const language = Object.keys(LANGUAGES)[index];
  const address = new URL(location.href);
  remember("language", language);
  // Or a reload would go back to the link's language.
  if (app.state.hasLinks && address.searchParams.has("lang")) {
    address.searchParams.set("lang", language);
    history.replaceState(history.state, "", address);
  }
  app.send("cancel");
  app.root.host.setAttribute("lang", language);
}
