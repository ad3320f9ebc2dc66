// All that one element shows: the session's view, and the few things that are the page's own.

/** @import { Action, Screen, View, Who } from "./engine.js" */
/**
 * @typedef {object} PageState
 * @property {View} view
 * @property {import("./words.js").Words} words
 * @property {boolean} hasLinks Whether this is our own page, in a tab of its own, which may link to itself.
 * @property {boolean} isOnSite Whether the site's other pages are beside it, as they are not beside the single file.
 * @property {boolean} isUnsaved Whether the browser has refused to store something.
 * @property {boolean} isSoundOn
 * @property {number} [picked] The state whose moves, or whose reasons, are on offer.
 * @property {number} [pointed] The state under the mouse.
 * @property {Action} [armed] The move that is waiting for a state.
 * @property {Who} [pencil] Whose marks the pencil is making.
 * @property {number} snippet The form in which a teacher takes a question away.
 * @property {"copied" | "selected" | "saved"} [copied] What became of the open dialog's text.
 * @property {{ text: string, isFault?: boolean }} [fileOutcome] What became of a progress file.
 */
/** @template {Screen["name"]} Name @typedef {Extract<Screen, { name: Name }>} ScreenNamed */
/** @template Name @typedef {Extract<View["dialog"], { name: Name }>} DialogNamed */

/** Drops a half-made choice on the map. @type {Partial<PageState>} */
export const NO_CHOICE = { picked: undefined, pointed: undefined, armed: undefined, pencil: undefined };

/** @param {View} view */
export const hintOf = ({ screen }) => (screen.name === "hunt" ? screen.hint : null);

/** What the coach is saying: a hint, or the reasons for the picked state. @param {PageState} state */
export function cardOf({ view, picked, words }) {
  const hint = hintOf(view);
  if (hint) {
    const title = words.say(hint.best ? "hint.step" : "hint.step-more", { number: hint.number });
    return { title, explanations: [hint.explanation] };
  }
  const explanations = picked ? view.map.reasons[picked - 1] : undefined;
  return picked && explanations ? { title: words.name(picked), explanations } : undefined;
}
