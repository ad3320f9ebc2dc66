// The script of index.html.
import { startPage } from "./app/whole-page.js";

// A host's policy may forbid the page's own <style>, but not the same rules from a script.
const style = document.querySelector("style");
if (style && !style.sheet) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(style.innerHTML);
  document.adoptedStyleSheets = [sheet];
}
startPage({ isOnSite: true });
