// The script of index.html.
import { startPage } from "./app/whole-page.js";
import { english } from "./app/words.js";

// A release has these words in its markup already. Plain `trunk serve` does not.
english.fillIn(document, {});
// A host's policy may forbid the page's own <style>, but not the same rules from a script.
const style = document.querySelector("style");
if (style && !style.sheet) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(style.innerHTML);
  document.adoptedStyleSheets = [sheet];
}
startPage({ onLanguage: (words) => words.fillIn(document, {}) });
