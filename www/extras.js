// What a first move doesn't need. It loads later, in a bundle of its own, so nothing here may import the handle or draw
// where the main bundle does.

import { sheetOf } from "./assets.js";
import { find } from "./common/www/dom.js";
import { fetchText } from "./common/www/loading.js";

export { Activity } from "./extras/activity.js";
export { drawReview } from "./extras/review.js";
export { shareText } from "./extras/share.js";
export { Sound } from "./extras/sound.js";
export { dailyResult, drawStatistics } from "./extras/statistics.js";

const [review, dialogs, scenes, ...styles] = await Promise.all([
  fetchText("extras/review.html"),
  fetchText("extras/dialogs.html"),
  fetchText("extras/scenes.svg"),
  fetchText("common/www/fields.css"),
  fetchText("extras/review.css"),
  fetchText("extras/results.css"),
]);
const sheet = sheetOf(styles.join(""));

/** @param {ShadowRoot} root */
export function addTo(root) {
  root.adoptedStyleSheets.push(sheet);
  find(root, ".table").insertAdjacentHTML("beforeend", review);
  find(root, ".game").insertAdjacentHTML("beforeend", dialogs + scenes);
}
