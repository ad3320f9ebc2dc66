// What a first move doesn't need. Each is a folder that loads when a button first names it, as in data-do="coach.hint".

/** @import { App } from "./app.js" */
/** @import { PageState } from "./state.js" */
/**
 * A feature uses the rest of the page through `app` and `state`, and imports only dom.js from it. Any module that both
 * import leaves index.html for a file of its own, which slows the start.
 * @typedef {object} Feature
 * @property {Record<string, string>} [markup] By the selector of the part that it goes into.
 * @property {object} [sentences] Its group of the catalogue.
 * @property {string[]} [styles]
 * @property {boolean} [isBackground] Its commands run even if the player has moved on while it loaded.
 * @property {Record<string, (app: App, number: number) => unknown>} [commands]
 * @property {(root: ShadowRoot, state: PageState) => void} [render] Draws its own parts.
 * @property {(state: PageState) => import("../map/map.js").Picture | undefined} [picture] Changes what the map shows.
 * @property {(state: PageState) => string | void} [turned] Hears of each new turn, and may add to what is said aloud.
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
