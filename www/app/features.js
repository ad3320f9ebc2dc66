// What a first move doesn't need. Each is a folder that loads when a button first names it, as in data-do="coach.hint".

/** @import { App } from "./app.js" */
/** @import { State } from "./state.js" */
/**
 * A feature reaches the rest of the page through `app` and `state`. What it imports instead must be downloaded apart.
 * @typedef {object} Feature
 * @property {Record<string, string>} [markup] By the selector of the part that it goes into.
 * @property {object} [sentences] Its group of the catalogue.
 * @property {string[]} [styles]
 * @property {Record<string, (app: App, number: number) => unknown>} [commands]
 * @property {(root: ShadowRoot, state: State) => void} [render] Draws its own parts.
 * @property {(state: State) => import("../map/map.js").Picture | undefined} [picture] Changes what the map shows.
 * @property {(state: State) => string | void} [turned] Hears of each new turn, and may add to what is said aloud.
 */

/** @type {Record<string, () => Promise<Feature>>} */
export const FEATURES = {
  activity: () => import("../activity/activity.js"),
  coach: () => import("../coach/coach.js"),
  endings: () => import("../endings/endings.js"),
  progress: () => import("../progress/progress.js"),
  rules: () => import("../rules/rules.js"),
  share: () => import("../share/share.js"),
  sound: () => import("../sound/sound.js"),
};
