// The panel during a question: the task and the clues so far, and then the marking.
import { art, fill, find, html, showIf, unseen } from "../../common/www/dom.js";
import { hasChanged } from "../app/changed.js";
import { CLUE_OF, stamp } from "../map/stamp.js";
import { withCodes } from "../screens/codes.js";
import { drawDepartures } from "../screens/departures.js";
import { spokenClues } from "./spoken.js";

/** @import { LogLine, QuestionScreen } from "../app/engine.js" */
/** @import { PageState } from "../app/state.js" */

/** @param {ParentNode} root @param {QuestionScreen} screen @param {PageState} state */
export function drawQuestion(root, screen, state) {
  const { marking, level, movesLeft } = screen;
  const { say, format } = state.words;
  const panel = find(root, ".question");
  panel.classList.toggle("roomy", !level);
  panel.dataset.answer = marking ? (marking.right ? "right" : "wrong") : "none";
  showIf(find(panel, ".scene"), level && marking?.right !== false);
  fill(find(panel, ".scene"), art(marking?.right ? "scene-won" : `scene-chapter-${level?.chapter}`));
  fill(find(panel, ".portrait"), art(marking?.right ? "dogs" : "captain"));
  fill(find(panel, "h2"), format(marking?.verdict ?? screen.title));
  fill(find(panel, ".left"), ...(movesLeft === null ? [] : [say("count.moves-left", { count: movesLeft })]));
  fill(find(panel, ".own-line"), ...(screen.line ? [screen.line] : []));
  fill(find(panel, ".task"), format(screen.task));
  fill(find(panel, ".facts"), state.words.join(screen.facts.map(format)));
  const lines = (marking?.lines ?? []).map(({ lead, text }) =>
    html("p", {}, ...(lead ? [html("b", {}, withCodes(format(lead))), " "] : []), withCodes(format(text))),
  );
  fill(find(panel, ".feedback"), ...lines);
  showIf(find(panel, ".feedback"), marking);
  showIf(find(panel, ".departures"), state.view.map.destinations.length > 0);
  drawDepartures(find(panel, ".departures"), state, false);
  const clues = find(panel, ".clues");
  showIf(clues, !screen.areDogsInSight);
  fill(find(clues, "ol"), ...screen.log.map((line) => clueLine(line, screen, state)));
  drawChoices(panel, screen, state);
  if (hasChanged(panel, screen.log, marking)) clues.scrollTo(0, clues.scrollHeight);
}

/** @param {LogLine} line @param {QuestionScreen} screen @param {PageState} state */
function clueLine(line, screen, { words }) {
  const { moves, text, heard } = line;
  const spoken = spokenClues(line, screen, words);
  const stamps = heard
    ? [...screen.clues.map((who) => stamp(CLUE_OF[who], heard[CLUE_OF[who]])), unseen(spoken)]
    : [html("em", {}, spoken)];
  return html("li", {}, html("b", {}, String(moves)), withCodes(words.format(text)), ...stamps);
}

/** @param {HTMLElement} panel @param {QuestionScreen} screen @param {PageState} state */
function drawChoices(panel, screen, { words, hasLinks, view: { activity, dialog } }) {
  const choice = (/** @type {string} */ command) => find(panel, `[data-do="${command}"]`);
  showIf(choice("hint"), screen.mayHint);
  showIf(choice("show:calendar"), screen.isDailyDone && hasLinks);
  choice("show:share").className = screen.isDailyDone && !screen.shouldTryAgain ? "primary" : "quiet";
  showIf(choice("check"), screen.chosen);
  showIf(choice("again"), screen.mayTryAgain);
  fill(choice("again"), words.say(screen.marking ? "question.again" : "question.restart"));
  choice("again").classList.toggle("primary", screen.shouldTryAgain);
  showIf(choice("next"), screen.mayGoOn && !(activity?.isHandInDue && dialog));
  fill(choice("next"), words.say(activity?.isHandInDue ? "hand-in.open" : "question.next"));
  choice("next").classList.toggle("primary", Boolean(screen.marking) && !screen.shouldTryAgain);
}
