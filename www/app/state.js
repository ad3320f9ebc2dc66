// All that one element shows. Commands replace it through `App.update`, and `render` draws it.

/** @import { Action, RecentScores, Hint, Odds, Overview, Explanation, Remark, Review, Settings, QuestionState, Statistics, Turn } from "./engine.js" */
/** @import { Synth } from "../../common/www/synth.js" */
/** A notice's own button. @typedef {{ command: string, label: import("./words.js").Key }} Remedy */
/**
 * @typedef {object} PageState
 * @property {import("./words.js").Words} words
 * @property {Record<string, import("./features.js").Feature>} features Those that have loaded, by name.
 * @property {boolean} hasLinks Whether this is the site's own page, which may link to itself and its neighbours.
 * @property {import("./engine.js").Setup} [address] The page's settings, if their seed is in doubt.
 * @property {Overview} overview What the rules say of the session.
 * @property {Settings} settings
 * @property {Turn} turn
 * @property {Turn[]} log
 * @property {boolean} hasBegun False on the start screen.
 * @property {string} [otherHunt] The code of an unfinished one, for the start screen to offer.
 * @property {boolean} [isReturning] Until the first move of a visit that went on from an earlier one.
 * @property {boolean} [hasCaughtUp] Whether another tab made the last move.
 * @property {boolean} [isUnsaved] Whether the browser has refused to store it.
 * @property {Review} [review] There once a finished hunt has been graded.
 *
 * @property {number} [picked] The state whose moves are on offer.
 * @property {number} [pointed] The state under the mouse.
 * @property {Action | `pencil.${import("./engine.js").Who}`} [armed] The command that is waiting for a state.
 * @property {string} [picking] The command that takes each picked state, where none offers a move.
 * @property {string} [loading] The command that is waiting for its feature.
 * @property {string} [dialog] The class of the one that is open.
 * @property {{ text: string, remedy?: Remedy }} [notice]
 *
 * @property {boolean} [isThinking]
 * @property {number} [hintStep] The last that was given on this turn, from 1 to 3.
 * @property {Hint} [hint] There if the coach chose `picked`.
 * @property {{ title: string, pointers: Explanation[] }} [card] What the coach is saying.
 * @property {Remark[]} [remarks] One for each step of the review.
 * @property {import("../pencil/marks.js").Marks} [marks]
 * @property {import("../guide/guide.js").Topic} [topic] What this turn explains to a newcomer.
 * @property {Odds[]} [odds] There while they are switched on.
 * @property {number} [step] The move under review, counted from 0.
 * @property {number} [quitScore] What an activity's hunt would score, while the player is asked about quitting.
 * @property {"too-large" | "unwinnable"} [unscored] Why an activity can give no score.
 * @property {import("../activity/results.js").Results} [results] What an activity's results add to its overview.
 * @property {import("../activity/look-back.js").Earlier} [earlier] There while an activity's earlier hunt is under review.
 * @property {Statistics} [statistics]
 * @property {RecentScores} [form]
 * @property {{ kind: "hunt" | "review" | "daily" | "question", link: string, text: string, isCopied?: boolean }} [shared]
 * @property {QuestionState} [sheet] A question, which takes the place of a hunt.
 * @property {import("../question/sitting.js").Working} [working] The player's answer to it so far.
 * @property {import("../question/sitting.js").Series} [series] What the question is one of.
 * @property {import("../ask/ask.js").Asking} [asking] A question that a teacher is making.
 * @property {Synth} [synth] There while sound is on.
 */

/** Drops a half-made choice. @type {Partial<PageState>} */
export const NO_CHOICE = {
  picked: undefined,
  pointed: undefined,
  armed: undefined,
  loading: undefined,
  hint: undefined,
  card: undefined,
  isThinking: false,
};

/** @param {PageState} state */
export function screenOf({ hasBegun, step, turn, sheet }) {
  if (sheet) return "question";
  if (!hasBegun) return "start";
  if (step !== undefined) return "review";
  return turn.reveal ? "ending" : "hunt";
}
