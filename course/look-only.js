// An element that shows someone's hunt, under a heading that says whose.
import { findAll } from "../common/www/dom.js";

/** Takes away the ways to play on. @param {import("../www/app/app.js").App} app */
export function lookOnly(app) {
  for (const way of findAll(app.root, "[data-do=home], [data-do=playAgain]")) way.style.display = "none";
  app.update({ overview: { ...app.state.overview, isShared: false, isScoring: true } });
}
