// A page that is one element: gives it the page's address, Back, and the keys that nothing else takes.
import { find } from "../../common/www/dom.js";
import { bindBack } from "./back.js";
import { defineElement } from "./element.js";
import { Setup } from "./engine.js";
import { setupOf } from "./storage.js";

/** The page's element, with any language that the address names, or that the site's last page was asked for. */
export function pageElement() {
  const element = find(document, "find-your-dogs");
  const isOnward = parent === window && document.referrer.startsWith(location.origin);
  const [language] = `${location.search}${isOnward ? document.referrer : ""}`.match(/(?<=[?&]lang=)[\w-]+/i) ?? [];
  if (language) element.lang ||= language;
  return element;
}

/** @param {Omit<import("./element.js").Host, "opened">} host */
export function startPage({ store, prepare, worded } = {}) {
  const element = pageElement();
  const [query, isOwnTab] = [new URLSearchParams(location.search), parent === window];
  /** @type {Setup | undefined} */
  let address;
  defineElement({
    store,
    languages: navigator.languages,
    worded(words) {
      document.documentElement.lang = words.language;
      worded?.(words);
    },
    prepare(app) {
      prepare?.(app);
      // A hand-out keeps the settings inside it, even none, whatever its address says.
      if (address || element.hasAttribute("data-fixed") || setupOf(element).given().length > 0) return;
      address = new Setup([...query]);
      for (const [name, value] of address.given()) element.setAttribute(name, value);
      app.update({ hasLinks: isOwnTab });
    },
    opened(app) {
      if (isOwnTab) bindBack(app);
      // Our own links end in `&go`, so any punctuation in their seeds is meant.
      if (address?.likelierSeed() && !/&go\b/.test(location.search)) {
        app.update({ address });
        app.run("seeds.question");
      }
    },
  });
  // A frame that never hears of its height still plays.
  if (!isOwnTab)
    import("./frame-height.js").then(
      ({ reportHeight }) => reportHeight(),
      () => undefined,
    );

  document.addEventListener("keydown", (event) => {
    if (event.target !== document.body) return;
    const relayed = new KeyboardEvent("keydown", event);
    if (element.shadowRoot?.querySelector(".game")?.dispatchEvent(relayed) === false) event.preventDefault();
  });
}
