// The panel during a question: the task and the clues so far, and then the marking.
import { art, fill, find, html, showIf, unseen } from "../../common/www/dom.js";
import { hasChanged } from "../app/changed.js";
import { stamp } from "../map/stamp.js";
import { withCodes } from "../panel/codes.js";
import { drawDepartures } from "../panel/departures.js";
import { feedbackOf, verdictOf } from "./feedback.js";
import { cluesOf } from "./level.js";
import { eventOf, factsOf, heardIn, isAstray, movesLeft, taskOf, titleOf } from "./task.js";

/** @import { QuestionState, Turn } from "../app/engine.js" */
/** @import { PageState } from "../app/state.js" */

/** @param {ParentNode} root @param {PageState} state */
export function drawPanel(root, state) {
  const [panel, { sheet, words }] = [find(root, ".question"), state];
  if (!sheet) return;
  const { marking, plan, level } = sheet;
  panel.classList.toggle("roomy", !level);
  panel.dataset.answer = marking ? (marking.right ? "right" : "wrong") : "none";
  showIf(find(panel, ".scene"), level && marking?.right !== false);
  fill(find(panel, ".scene"), art(marking?.right ? "scene-won" : `scene-chapter-${level?.chapter}`));
  fill(find(panel, ".portrait"), art(marking?.right ? "dogs" : "captain"));
  fill(find(panel, "h2"), marking ? verdictOf(marking, state) : titleOf(sheet, state));
  fill(find(panel, ".left"), ...(plan && !marking ? [words.say("count.moves-left", { count: movesLeft(plan) })] : []));
  fill(find(panel, ".task"), taskOf(sheet, state));
  fill(find(panel, ".facts"), factsOf(sheet, state));
  const lines = feedbackOf(sheet, state).map(({ lead, text }) =>
    html("p", {}, ...(lead ? [html("b", {}, withCodes(lead)), " "] : []), withCodes(words.told(text))),
  );
  fill(find(panel, ".feedback"), ...lines);
  showIf(find(panel, ".feedback"), marking);
  showIf(find(panel, ".departures"), !state.picking);
  drawDepartures(find(panel, ".departures"), state, false);
  showIf(find(panel, ".clues"), !sheet.seen);
  fill(find(panel, ".clues ol"), ...sheet.log.map((turn) => clueLine(turn, sheet, state)));
  drawChoices(panel, sheet, state);
  if (hasChanged(panel, sheet)) find(panel, ".clues").scrollTo(0, find(panel, ".clues").scrollHeight);
}

/** @param {Turn} turn @param {QuestionState} sheet @param {PageState} state */
function clueLine(turn, sheet, state) {
  const [{ status }, heard] = [turn, heardIn(turn, sheet, state)];
  const stamps =
    status.location === null
      ? [html("em", {}, heard)]
      : [...cluesOf(sheet).map((clue) => stamp(clue, status[clue])), unseen(heard)];
  return html("li", {}, html("b", {}, String(status.moves)), withCodes(eventOf(turn, state)), ...stamps);
}

/** @param {HTMLElement} panel @param {QuestionState} sheet @param {PageState} state */
function drawChoices(panel, { marking, plan, level, seen }, { words, picking, series, hasLinks, overview, dialog }) {
  const choice = (/** @type {string} */ command) => find(panel, `[data-do="${command}"]`);
  const [again, next, isWrong] = [choice("question.again"), choice("question.next"), marking?.right === false];
  showIf(choice("share.question"), hasLinks && !level && !overview.activity);
  showIf(choice("question.hint"), plan && isWrong);
  showIf(choice("question.check"), picking && !marking);
  showIf(again, marking || plan?.played.length);
  fill(again, words.say(marking ? "question.again" : "question.restart"));
  // In an activity only the first answer counts, so going on comes first.
  const shouldRetry = isWrong && !overview.activity;
  again.classList.toggle("primary", shouldRetry || (!marking && isAstray({ plan, seen })));
  showIf(next, series && (marking || series.mayGoOn) && !(series.isDue && dialog));
  fill(next, words.say(series?.isDue ? "hand-in.open" : "question.next"));
  next.classList.toggle("primary", Boolean(marking) && !shouldRetry);
}
