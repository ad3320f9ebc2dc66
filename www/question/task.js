// A question in words: its title, its task and the clues so far.
import { cluesOf, levelKey, noted } from "./level.js";

/** @import { QuestionState, Turn } from "../app/engine.js" */
/** @import { PageState } from "../app/state.js" */

/** @param {QuestionState} sheet @param {PageState} state */
export function titleOf({ level, ask }, { words, series, settings }) {
  return words.say(series?.title ?? (level ? levelKey(level, "title") : `ask.${ask}`), {
    villain: settings.names.villain,
  });
}

/** @param {QuestionState} sheet @param {PageState} state */
export function taskOf({ ask, plan, seen }, { words, settings }) {
  if (isAstray({ plan, seen })) return words.say("task.astray");
  return words.say(seen ? "task.seen" : `task.${ask}`, { villain: settings.names.villain, count: movesLeft(plan) });
}

/** With the dogs in sight, a wrong flight is plain at once. @param {Pick<QuestionState, "plan" | "seen">} sheet */
export const isAstray = ({ plan, seen }) => Boolean(seen && plan && plan.sound < plan.played.length);

/** @param {QuestionState["plan"]} plan */
export const movesLeft = (plan) => (plan ? plan.moves - plan.played.length : 0);

/** What the answer depends on, apart from the clues. @param {QuestionState} sheet @param {PageState} state */
export function factsOf({ ask, log }, { words: { say }, settings, overview, turn }) {
  if (ask !== "move") return "";
  // A daze hides the tallies, so they are counted.
  const made = (/** @type {Turn["event"]} */ kind) => log.filter(({ event }) => event === kind).length;
  const { callsToWin, callsToLose } = settings.rules;
  const spare = callsToLose - 1 - made("wrong-call");
  const facts = [
    turn.status.dazed && say("facts.dazed", { count: turn.status.dazeLeft, villain: settings.names.villain }),
    say("facts.to-win", { count: callsToWin - made("good-call") }),
    spare > 0 ? say("facts.spare", { count: spare }) : say("facts.no-spare"),
    overview.movesLeft !== null && say("facts.moves", { count: overview.movesLeft }),
  ];
  return facts.filter(Boolean).join(" ");
}

/** @param {Turn} turn @param {PageState} state */
export function eventOf({ event, move, status }, { words, settings }) {
  const kind = /** @type {Exclude<Turn["event"], "quit" | "not-connected">} */ (event);
  return words.say(`clues.${kind}`, {
    state: words.code(Number(move?.state ?? status.location)),
    villain: settings.names.villain,
  });
}

/** @param {Turn} turn @param {QuestionState} sheet @param {PageState} state */
export function heardIn({ status }, sheet, { words }) {
  if (status.location === null) return words.say("clues.dazed");
  const clues = cluesOf(sheet).map((clue) => words.clue(clue, status[clue]));
  return clues.length > 0 ? words.say("clues.heard", { clues: words.list(clues) }) : "";
}

/** @param {PageState} state */
export function spokenQuestion(state) {
  const [{ sheet, words, working, settings }, level] = [state, noted(state)];
  if (!sheet) return "";
  const note = level && words.say(levelKey(level, "note"), { villain: settings.names.villain });
  return spoken(
    titleOf(sheet, state).replace(/[.?!]?$/, (stop) => stop || "."),
    ...sheet.log.map((turn) => `${eventOf(turn, state)} ${heardIn(turn, sheet, state)}`),
    whereabouts(sheet, state),
    note && words.say("question.note", { state: words.name(level.about), note }),
    taskOf(sheet, state),
    factsOf(sheet, state),
    sheet.plan && !sheet.level ? words.say("guide.sure-win", { villain: settings.names.villain }) : "",
    working?.hint && words.say("question.hint", { move: words.move(working.hint) }),
  );
}

/** @param {PageState} state */
export function spokenFlight(state) {
  const { sheet, turn, words } = state;
  if (!sheet) return "";
  const left = isAstray(sheet) ? taskOf(sheet, state) : words.say("facts.moves", { count: movesLeft(sheet.plan) });
  return spoken(eventOf(turn, state), heardIn(turn, sheet, state), whereabouts(sheet, state), left);
}

/** @param {QuestionState} sheet @param {PageState} state */
function whereabouts({ location, connections, seen }, { words }) {
  const where = words.say("status.where", {
    place: words.place(location),
    routes: words.list(connections.map(words.name)),
  });
  return spoken(where, seen && words.say("question.seen", { place: words.place(seen) }));
}

/** @param {(string | null | undefined)[]} sentences */
const spoken = (...sentences) => sentences.filter(Boolean).join(" ");
