// The review: one move at a time, with the truth beside what could be known.
import { fill, find, html } from "../../common/www/dom.js";
import { withCodes } from "../panel/codes.js";
import { drawMoves } from "./arcs.js";
import { chart, suspects } from "./chart.js";

/** @import { Remark, ReviewStep } from "../app/engine.js" */
/** @import { PageState } from "../app/state.js" */
/** @import { Words } from "../app/words.js" */
/** @typedef {ReviewStep & Remark & { lost: number }} Step */

/** The step under review, if any, with its place in the hunt. @param {PageState} state */
function current({ review, remarks, step: index }) {
  if (!review || !remarks || index === undefined) return undefined;
  const steps = remarks.map((remark, place) => {
    const { mistake, risk, time } = remark.points;
    return { ...review.steps[place], ...remark, lost: mistake + risk + time };
  });
  return { ...review, steps, index, step: steps[index] };
}

/** @param {PageState} state @returns {import("../map/map.js").Picture | undefined} */
export function reviewPicture({ review, step: index, settings }) {
  if (!review || index === undefined) return undefined;
  const { location, odds, truth } = review.steps[index];
  return { location, odds, truth, routes: settings.rules.routes };
}

/** @param {ParentNode} root @param {PageState} state */
export function drawReview(root, state) {
  const [now, { words }, panel] = [current(state), state, find(root, ".review")];
  drawMoves(root, now?.step);
  if (!now) return;
  const { score, assisted, steps, step, index } = now;
  fill(find(panel, "h2"), heading(index, steps, words));
  fill(find(panel, ".total"), words.say(assisted ? "score.assisted" : "score.plain", { score }));
  fill(find(panel, ".played"), badge(step, words), " ", words.move(step.move));
  fill(find(panel, ".reason"), withCodes(words.told(step.text)));
  fill(find(panel, ".points"), points(now, words));
  fill(find(panel, ".outcome"), withCodes(words.told(outcome(index, step, state))));
  fill(find(panel, ".story"), ...nearbyMoves(steps, index, words));
  fill(find(panel, ".narrowing"), ...chart(steps, index));
  const lists = { counts: steps.map(suspects).join(", "), points: steps.map(({ lost }) => lost).join(", ") };
  find(panel, ".narrowing").setAttribute("aria-label", words.say("review.chart", lists));
}

/** @param {PageState} state */
export function spokenStep(state) {
  const [now, { words }] = [current(state), state];
  if (!now) return "";
  const { steps, step, index } = now;
  const blanks = { heading: heading(index, steps, words), move: words.move(step.move), verdict: verdict(step, words) };
  return [words.say("review.spoken", blanks), step.text, points(now, words), outcome(index, step, state)].join(" ");
}

/** @param {number} index @param {Step[]} steps @param {Words} words */
function heading(index, steps, words) {
  return words.say("review.heading", { number: index + 1, count: steps.length });
}

/** @param {number} index @param {Step} step @param {PageState} state */
function outcome(index, step, { words, log }) {
  return `${words.say("review.known", { count: suspects(step), state: words.code(step.truth.dogs) })} ${log[index + 1].message}`;
}

/** @param {Step} step @param {Words} words */
function verdict({ mistake, verdict }, { say }) {
  return say(mistake ? `mistake.${mistake}` : `verdict.${verdict}`);
}

/** @param {Step} step @param {Words} words */
function badge(step, words) {
  return html("i", { class: `grade ${step.verdict}` }, verdict(step, words));
}

/** Where a move's points went, and after the last move, any that quitting took. @param {NonNullable<ReturnType<typeof current>>} now @param {Words} words */
function points({ step, steps, index, score }, { say, list }) {
  const causes = /** @type {const} */ (["mistake", "risk", "time"]).filter((cause) => step.points[cause] > 0);
  const parts = list(causes.map((cause) => say(`points.${cause}`, { count: step.points[cause] })));
  const left = steps.slice(0, index + 1).reduce((left, { lost }) => left - lost, 100);
  const own = step.lost > 0 ? say("points.lost", { parts }) : say(left > 0 ? "points.none" : "points.none-left");
  return index === steps.length - 1 && left > score ? `${own} ${say("points.quit", { count: left })}` : own;
}

/** @param {Step[]} steps @param {number} current @param {Words} words */
function nearbyMoves(steps, current, words) {
  const first = Math.max(0, current - 2);
  return steps.slice(first, first + 16).map((step, offset) => {
    const name = html(first + offset === current ? "strong" : "span", {}, words.move(step.move));
    return html("li", {}, html("b", {}, String(first + offset + 1)), html("span", {}, name), badge(step, words));
  });
}
