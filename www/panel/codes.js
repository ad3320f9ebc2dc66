// Keeps a browser's translator off the states' codes, which have to match the map.
import { html } from "../../common/www/dom.js";

/** The text as nodes, with each code marked. @param {string} text */
export const withCodes = (text) =>
  text
    .split(/\b(WA|NT|SA|QLD|NSW|ACT|VIC|TAS)\b/)
    .map((part, place) => (place % 2 ? html("span", { translate: "no" }, part) : part));
