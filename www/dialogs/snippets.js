// Settings as a link, a frame and an element. The browser does the escaping.
import { html } from "../../common/www/dom.js";

/** @param {Element} element @param {URLSearchParams} settings */
export function withSettings(element, settings) {
  for (const [name, value] of settings) element.setAttribute(name, value);
  return element;
}

/** Like a shared link, it ends in `&go`. Markdown would take stars for emphasis. @param {URLSearchParams} settings @param {string} page */
function link(settings, page) {
  const query = String(settings).replaceAll("%2C", ",").replaceAll("*", "%2A");
  return query ? `${page}?${query}&go` : page;
}

/** Each takes the address of the game's page. @type {Record<string, (settings: URLSearchParams, page: string) => string>} */
export const SNIPPETS = {
  link,
  iframe(settings, page) {
    const frame = { src: link(settings, page), title: "Find Your Dogs", width: "100%", height: 640, style: "border:0" };
    return html("iframe", { ...frame, allow: "clipboard-write; web-share" }).outerHTML;
  },
  element(settings, page) {
    // In a document of its own, it never starts a game.
    const element = withSettings(
      document.implementation.createHTMLDocument().createElement("find-your-dogs"),
      settings,
    );
    // It shows wherever the script does not run.
    element.append(html("a", { href: link(settings, page) }, "Play Find Your Dogs"));
    return `${html("script", { type: "module", src: new URL("element.js", page).href }).outerHTML}\n${element.outerHTML}`;
  },
};
