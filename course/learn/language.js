// The school's own words, which follow the game's.
import { english } from "../../www/app/words.js";

export let words = english;

/** @param {typeof english} chosen */
export function onLanguage(chosen) {
  words = chosen;
  document.documentElement.lang = words.language;
  document.title = words.say("school.page-title");
  words.fillIn(document, {});
}
