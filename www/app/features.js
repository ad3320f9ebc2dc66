// What a first move doesn't need. Each is a folder that loads when a button first names it, as in data-do="coach.hint".

/** @import { App } from "./app.js" */
/** @import { Turn } from "./engine.js" */
/** @import { PageState } from "./state.js" */
/**
 * A feature reaches the game through `app` and `state`. It gets its own copy of whatever it imports, so it imports
 * nothing that keeps state.
 * @typedef {object} Feature
 * @property {Record<string, string>} [markup] By the selector of the part that it goes into.
 * @property {object} [sentences] Its group of the catalogue.
 * @property {string[]} [styles]
 * @property {boolean} [isBackground] Its commands run even if the player has moved on while it loaded.
 * @property {Record<string, (app: App, number: number) => unknown>} [commands]
 * @property {(root: ShadowRoot, state: PageState) => void} [render] Draws its own parts.
 * @property {(state: PageState) => import("../map/map.js").Picture | undefined} [picture] Changes what the map shows.
 * @property {(state: PageState) => string | undefined} [caption] Adds to the line under the title.
 * @property {(state: PageState) => string | undefined} [tip] Takes the place of the line under the map.
 * @property {(app: App) => string | undefined} [picked] Hears that a state was picked, and may add to what is said aloud.
 * @property {(state: PageState) => string | void} [turned] Hears of each new turn, and may add to what is said aloud.
 * @property {(root: ShadowRoot, turn: Turn, before?: Turn) => void} [animate]
 * @property {(app: App, setup: import("./engine.js").Setup, store: import("./storage.js").Store) => Promise<import("./visit.js").Visit | string>} [pose]
 *   What takes a hunt's place, or else why nothing can.
 */

/** @type {Record<string, () => Promise<Feature>>} */
export const FEATURES = {
  activity: () => import("../activity/activity.js"),
  ask: () => import("../ask/ask.js"),
  coach: () => import("../coach/coach.js"),
  endings: () => import("../endings/endings.js"),
  guide: () => import("../guide/guide.js"),
  languages: () => import("../languages/languages.js"),
  motion: () => import("../motion/motion.js"),
  pencil: () => import("../pencil/pencil.js"),
  progress: () => import("../progress/progress.js"),
  question: () => import("../question/question.js"),
  quiz: () => import("../quiz/quiz.js"),
  rules: () => import("../rules/rules.js"),
  seeds: () => import("../seeds/seeds.js"),
  share: () => import("../share/share.js"),
  sound: () => import("../sound/sound.js"),
};
