// A page that is one element: gives it the page's address, Back, and the keys that nothing else takes.
import { find } from "../../common/www/dom.js";
import { askToKeepStorage } from "../../common/www/storage.js";
import { bindBack } from "./back.js";
import { defineElement } from "./element.js";
import { Setup } from "./engine.js";
import { reportHeight } from "./frame-height.js";
import { setupOf } from "./store.js";
import { keepLanguage } from "./words.js";

/** The page's element, with any language that the address names. */
export function pageElement() {
  const element = find(document, "find-your-dogs");
  const [language] = location.search.match(/(?<=[?&]lang=)[\w-]+/i) ?? [];
  if (language) element.lang ||= language;
  if (language && parent === window) keepLanguage(language);
  return element;
}

/** @param {import("./element.js").Host} own @param {string} query The settings, unless the markup gives them. */
export function startPage(own = {}, query = location.search) {
  const element = pageElement();
  const isOwnTab = parent === window;
  let hasSettings = false;
  /** @type {import("./element.js").Host} */
  const host = {
    ...own,
    languages: navigator.languages,
    onDraw: isOwnTab ? bindBack() : undefined,
    onLanguage(words) {
      document.documentElement.lang = words.language;
      own.onLanguage?.(words);
    },
    onEvent(event) {
      if (event.name === "answer" || (event.name === "turn" && event.detail.reveal)) askToKeepStorage();
      own.onEvent?.(event);
    },
    onEngine() {
      // A hand-out keeps the settings inside it, even none, whatever its address says.
      hasSettings ||= element.hasAttribute("data-fixed") || setupOf(element).given().length > 0;
      if (hasSettings) return;
      hasSettings = true;
      for (const [name, value] of new Setup([...new URLSearchParams(query)]).given()) element.setAttribute(name, value);
      host.hasLinks = isOwnTab;
      // Our own links end in `&go`, so any punctuation in their seeds is meant.
      host.kind ??= /&go\b/.test(query) ? "plain" : "link";
    },
  };
  defineElement(host);
  if (!isOwnTab) reportHeight();

  document.addEventListener("keydown", (event) => {
    if (event.target !== document.body) return;
    const relayed = new KeyboardEvent("keydown", event);
    if (element.shadowRoot?.querySelector(".game")?.dispatchEvent(relayed) === false) event.preventDefault();
  });
}
