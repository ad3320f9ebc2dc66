// The school's own words, which follow the game's.
import { endings, levels, school } from "../../text/en.json";
import { learn } from "../../www/app/english.js";
import { words as english } from "../../www/app/words.js";

learn({ ...endings, ...levels, ...school });

export let words = english;

/** @param {typeof english} chosen */
export function worded(chosen) {
  words = chosen;
  document.documentElement.lang = words.language;
  document.title = words.say("school.page-title");
  words.fillIn(document, {});
}
