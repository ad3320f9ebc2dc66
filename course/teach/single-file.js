// Puts a teacher's settings inside the single file.
import { find } from "../../common/www/dom.js";
import { settingsBlanks } from "../../www/app/blanks.js";
import { wordsIn } from "../../www/app/words.js";
import { withSettings } from "../../www/dialogs/snippets.js";
import { resolved } from "./form.js";

/** @param {URLSearchParams} settings @param {boolean} forGradebook */
export async function singleFile(settings, forGradebook) {
  const response = await fetch(new URL("find-your-dogs.html", location.href)).catch(() => undefined);
  const page = new DOMParser().parseFromString(response?.ok ? await response.text() : "", "text/html");
  if (!page.querySelector("find-your-dogs")) {
    throw new Error("find-your-dogs.html didn't load. Check your connection, and that the whole site was uploaded.");
  }
  withSettings(find(page, "find-your-dogs"), settings).toggleAttribute("data-fixed");
  page.body.toggleAttribute("data-gradebook", forGradebook);
  const full = resolved(settings);
  const words = await wordsIn([settings.get("lang") ?? ""]);
  words.fillIn(page, settingsBlanks(full, words.say));
  find(page, '[data-say="rules.limit"]').hidden = full.rules.moveLimit === null;
  return `<!doctype html>\n${page.documentElement.outerHTML}`;
}
