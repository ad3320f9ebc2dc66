// The school's own words, which follow the game's.
import { fill, find, html } from "../../common/www/dom.js";
import { LANGUAGES } from "../../pkg/languages.js";
import { chooseLanguage, english, wordsIn } from "../../www/app/words.js";

export let words = english;

/** @param {typeof english} chosen */
export function onLanguage(chosen) {
  words = chosen;
  document.documentElement.lang = words.language;
  document.title = words.say("school.page-title");
  words.fillIn(document, {});
}

/** The globe on the school's map. @param {() => void} redraw */
export function bindLanguages(redraw) {
  const select = /** @type {HTMLSelectElement} */ (find(document, ".language select"));
  fill(select, ...Object.entries(LANGUAGES).map(([value, { name }]) => html("option", { value, lang: value }, name)));
  select.value = words.language;
  select.onchange = async () => {
    chooseLanguage(find(document, "find-your-dogs"), select.value);
    onLanguage(await wordsIn([select.value]));
    redraw();
  };
}
