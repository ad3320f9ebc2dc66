// What a first move doesn't need. It loads later, in a bundle of its own, so nothing here may import the handle or draw
// where the main bundle does.
import { sheetOf } from "./assets.js";
import { find } from "./common/www/dom.js";
import { fetchText } from "./common/www/loading.js";

export { Activity } from "./activity.js";
export { drawReview } from "./review.js";
export { shareText } from "./share.js";
export { Sound } from "./sound.js";
export { dailyResult, drawStatistics } from "./statistics.js";

const [styles, review, ...others] = await Promise.all([
  fetchText("extras.css"),
  fetchText("review.html"),
  fetchText("extras.html"),
  fetchText("scenes.svg"),
]);
const sheet = sheetOf(styles);

/** @param {ShadowRoot} root */
export function addTo(root) {
  root.adoptedStyleSheets.push(sheet);
  find(root, ".table").insertAdjacentHTML("beforeend", review);
  find(root, ".game").insertAdjacentHTML("beforeend", others.join(""));
}
