// A page that is one element: gives it the page's address, and the keys that nothing else takes.
import { find } from "../../common/www/dom.js";
import { defineElement } from "./element.js";
import { reportHeight } from "./frame-height.js";

/** @param {import("./storage.js").Store} [store] */
export function startPage(store) {
  const element = find(document, "find-your-dogs");
  defineElement({ store, address: new URLSearchParams(location.search) });
  if (parent !== window) reportHeight();

  document.addEventListener("keydown", (event) => {
    if (event.target !== document.body) return;
    const relayed = new KeyboardEvent("keydown", event);
    if (element.shadowRoot?.querySelector(".game")?.dispatchEvent(relayed) === false) event.preventDefault();
  });
}
