// A marked answer in words.
import { CLUE_OF } from "../map/stamp.js";
import { levelKey } from "./level.js";

/** @import { Marking, QuestionState, StateMark } from "../app/engine.js" */
/** @import { PageState } from "../app/state.js" */
/** @typedef {{ lead?: string, text: string }} Line */

/** @param {Marking} marking @param {PageState} state */
export function verdictOf({ right, detail }, { words }) {
  if ("truth" in detail) return words.say(right ? "answer.called" : "answer.beaten");
  if (right) return words.say("answer.right");
  return words.say("verdict" in detail && detail.verdict === "sound" ? "answer.sound" : "answer.wrong");
}

/** A level that is passed has its own moral, in place of the coach's. @param {QuestionState} sheet @param {PageState} state @returns {Line[]} */
export function feedbackOf({ marking, level, plan, seen }, state) {
  const [{ say, code, list }, { villain }] = [state.words, state.settings.names];
  if (!marking) return [];
  const { right, detail } = marking;
  if (right && level) return [{ text: say(levelKey(level, "moral"), { villain }) }];
  if ("reason" in detail) return [{ text: detail.reason }];
  if ("states" in detail) {
    const faults = detail.states.filter(({ picked, possible }) => picked !== possible);
    const lead = (/** @type {StateMark} */ mark) =>
      say(mark.picked ? "answer.not" : "answer.missed", { state: code(mark.state) });
    const possible = detail.states.filter(({ possible }) => possible).map((mark) => code(mark.state));
    if (right) return [{ text: say("answer.states", { count: possible.length, states: list(possible, {}) }) }];
    return faults.map((mark) => ({ lead: lead(mark), text: reasonFor(mark, state) }));
  }
  const { played, truth, suspects, why } = detail;
  const places = list(suspects.map(code), { type: "disjunction" });
  const blanks = { state: code(played.state), dogs: code(truth.dogs), villain, suspects: places, why: seen ? "" : why };
  if (right || !plan) return [{ text: say("answer.proved", blanks) }];
  const slip = plan.sound < plan.played.length - 1 && { state: code(plan.played[plan.sound].state) };
  const slipped = slip ? [say(seen ? "beaten.detour" : "beaten.slip", slip)] : [];
  return [say(`beaten.${causeOf(detail)}`, blanks), ...slipped].map((text) => ({ text }));
}

/** @param {Extract<Marking["detail"], { truth: unknown }>} ending */
function causeOf({ played, truth, suspects, who }) {
  if (who === "jarnaby") return "met";
  if (played.action === "fly") return truth.dogs === played.state ? "landed" : "late";
  return suspects.includes(played.state) ? "guessed" : "empty";
}

/** The coach says what rules a state out. One that is still open gets the clues that it fits. @param {StateMark} mark @param {PageState} state */
export function reasonFor({ state, possible, why }, { sheet, words }) {
  if (!possible) return why.text;
  const [clue, hasRun] = /** @type {const} */ ([CLUE_OF[why.who], `${why.who}Ran`]);
  const fits = [true, false].flatMap((isHeard) => {
    const notes = sheet?.notes.filter((note) => !note[hasRun] && note[clue] === isHeard) ?? [];
    const places = words.list(
      notes.map((note) => words.code(note.state)),
      { type: isHeard ? "conjunction" : "disjunction" },
    );
    const blanks = { state: words.code(state), places, clue: words.clue(clue, isHeard) };
    return places ? [words.say(isHeard ? "answer.fits-sound" : "answer.fits-silence", blanks)] : [];
  });
  return [...fits, words.say("answer.open")].join(" ");
}

/** @param {PageState} state */
export function spokenMarking(state) {
  const { sheet } = state;
  if (!sheet?.marking) return "";
  const lines = feedbackOf(sheet, state).flatMap(({ lead, text }) => (lead ? [lead, text] : [text]));
  return [verdictOf(sheet.marking, state), ...lines].join(" ");
}
