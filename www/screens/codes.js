// Keeps a browser's translator off the states' codes, which have to match the map.
import { html } from "../../common/www/dom.js";

export const CODES = /\b(WA|NT|SA|QLD|NSW|ACT|VIC|TAS)\b/g;

/** The text with each code marked, in one element, so that a flex box can't part it into columns. @param {string} text */
export function withCodes(text) {
  const parts = text.split(CODES);
  return html("span", {}, ...parts.map((part, place) => (place % 2 ? html("span", { translate: "no" }, part) : part)));
}
