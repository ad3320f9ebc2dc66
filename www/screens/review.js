// The review's panel: one move at a time, with what it cost and why.
import { fill, find, html } from "../../common/www/dom.js";
import { chart } from "./chart.js";
import { withCodes } from "./codes.js";

/** @import { StepView } from "../app/engine.js" */
/** @import { PageState, ScreenNamed } from "../app/state.js" */
/** @import { Words } from "../app/words.js" */

/** @param {ParentNode} root @param {ScreenNamed<"review">} screen @param {PageState} state */
export function drawReview(root, screen, { words }) {
  const { steps, step } = screen;
  const panel = find(root, ".review");
  fill(find(panel, "h2"), heading(screen, words));
  fill(find(panel, ".total"), words.format(screen.score));
  fill(find(panel, ".played"), badge(steps[step], words), " ", words.move(steps[step].move));
  fill(find(panel, ".reason"), withCodes(words.format(screen.reason ?? "")));
  fill(find(panel, ".points"), words.format(screen.points));
  fill(find(panel, ".outcome"), withCodes(words.format(screen.outcome)));
  fill(find(panel, ".story"), ...nearbyMoves(screen, words));
  fill(find(panel, ".narrowing"), ...chart(steps, step));
  const counts = steps.map(({ suspects }) => suspects).join(", ");
  const points = steps.map(({ lost }) => lost).join(", ");
  find(panel, ".narrowing").setAttribute("aria-label", words.say("review.chart", { counts, points }));
}

/** @param {ScreenNamed<"review">} screen @param {PageState} state */
export function spokenStep(screen, { words }) {
  const step = screen.steps[screen.step];
  const blanks = { heading: heading(screen, words), move: words.move(step.move), verdict: verdict(step, words) };
  const details = [screen.reason ?? "", screen.points, screen.outcome].map(words.format);
  return [words.say("review.spoken", blanks), ...details].join(" ");
}

/** @param {ScreenNamed<"review">} screen @param {Words} words */
const heading = ({ step, steps }, { say }) => say("review.heading", { number: step + 1, count: steps.length });

/** @param {StepView} step @param {Words} words */
const verdict = ({ mistake, verdict }, { say }) => say(mistake ? `mistake.${mistake}` : `verdict.${verdict}`);

/** @param {StepView} step @param {Words} words */
const badge = (step, words) => html("i", { class: `grade ${step.verdict}` }, verdict(step, words));

/** @param {ScreenNamed<"review">} screen @param {Words} words */
function nearbyMoves({ steps, step: current }, words) {
  const first = Math.max(0, current - 2);
  return steps.slice(first, first + 16).map((step, offset) => {
    const name = html(first + offset === current ? "strong" : "span", {}, words.move(step.move));
    return html("li", {}, html("b", {}, String(first + offset + 1)), html("span", {}, name), badge(step, words));
  });
}
