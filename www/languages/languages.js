// The switch between languages.
import { button, fill, find } from "../../common/www/dom.js";
import { languages as sentences } from "../../text/en.json";
import look from "./languages.css";
import dialog from "./languages.html";

/** @import { Feature } from "../app/features.js" */

export { sentences };
export const markup = { ".game": dialog };
export const styles = [look];

/** @type {Feature["commands"]} */
export const commands = {
  open(app) {
    const choices = Object.entries(app.languages).map(([lang, { name }], index) => {
      const isChosen = String(lang === app.state.words.language);
      return button("languages.choose", { "data-step": index, lang, translate: "no", "aria-pressed": isChosen }, name);
    });
    fill(find(app.root, ".languages .names"), ...choices);
    app.cancelChoice({ dialog: "languages" });
  },
  choose(app, index) {
    const [language, address] = [Object.keys(app.languages)[index], new URL(location.href)];
    app.remember("language", language);
    // Or a reload would go back to the link's language.
    if (app.state.hasLinks && address.searchParams.has("lang")) {
      address.searchParams.set("lang", language);
      history.replaceState(history.state, "", address);
    }
    app.cancelChoice({ dialog: undefined });
    app.root.host.setAttribute("lang", language);
  },
};
