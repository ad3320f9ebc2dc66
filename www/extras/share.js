// The share dialog.
import { offerCopy } from "../common/www/clipboard.js";
import { find, html, redraw } from "../common/www/dom.js";

const LINKS = {
  hunt: ["link to the same hunt", " deals it again from the start, with no spoilers."],
  review: ["link to the review", " shows every move, and where everybody was."],
  daily: ["link to the game", " comes with your first attempt's result, and no spoilers."],
};

/**
 * Offers the link, under any result. Returns what happened.
 * @param {HTMLElement} dialog @param {keyof typeof LINKS} kind @param {string} link
 */
export function shareText(dialog, kind, link, result = "") {
  const [name, promise] = LINKS[kind];
  redraw(find(dialog, "p"), "This ", html("a", { href: link, target: "_blank", rel: "noopener" }, name), promise);
  return offerCopy(dialog, `${result}\n${link}`.trim());
}
