// What no hunt needs until it is over. It loads on first use, in a bundle of its own, so nothing here may import the
// handle or draw where the main bundle does.
import { fetchText, sheetOf } from "./assets.js";

export { drawReview } from "./review.js";
export { shareText } from "./share.js";
export { dailyResult, drawStatistics } from "./statistics.js";

export const sheet = sheetOf(await fetchText("afterwards.css"));
