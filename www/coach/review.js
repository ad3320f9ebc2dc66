// The review: one move at a time, with the truth beside what could be known.
import { fill, find, html, svg } from "../../common/www/dom.js";
import { drawMoves } from "./arcs.js";

/** @import { ReviewStep } from "../app/engine.js" */
/** @import { PageState } from "../app/state.js" */
/** @import { Words } from "../app/words.js" */

const MARKS = { best: "✓", slow: "~", risky: "!", ungraded: "·" };
const CHART = { width: 300, floor: 44, tallest: 32, labelled: 24 };

/** The step under review, if any, with its place in the hunt. @param {PageState} state */
function current({ review, step: index }) {
  return review && index !== undefined ? { ...review, index, step: review.steps[index] } : undefined;
}

/** @param {PageState} state @returns {import("../map/map.js").Picture | undefined} */
export function reviewPicture(state) {
  const step = current(state)?.step;
  if (!step) return undefined;
  const { location, odds, truth } = step;
  return { location, odds, truth, routes: state.settings.rules.routes };
}

/** @param {ParentNode} root @param {PageState} state */
export function drawReview(root, state) {
  const [now, { words }, panel] = [current(state), state, find(root, ".review")];
  drawMoves(root, now?.step);
  if (!now) return;
  const { accuracy, assisted, steps, step, index } = now;
  fill(find(panel, "h2"), heading(index, steps, words));
  fill(find(panel, ".accuracy"), words.say(assisted ? "score.assisted" : "score.accuracy", { accuracy }));
  fill(find(panel, ".played"), badge(step, words), " ", words.move(step.move));
  fill(find(panel, ".cost"), cost(step, words));
  fill(find(panel, ".outcome"), outcome(index, step, state));
  fill(find(panel, ".story"), ...nearbyMoves(steps, index, words));
  fill(find(panel, ".narrowing"), ...chart(steps, index));
  find(panel, ".narrowing").setAttribute(
    "aria-label",
    words.say("review.chart", { counts: steps.map(suspects).join(", ") }),
  );
}

/** @param {PageState} state */
export function spokenStep(state) {
  const [now, { words }] = [current(state), state];
  if (!now) return "";
  const { steps, step, index } = now;
  const grade = words.say(`grade.${step.grade ?? "ungraded"}`);
  const verdict = words.say("review.spoken", {
    heading: heading(index, steps, words),
    move: words.move(step.move),
    grade,
  });
  return [verdict, cost(step, words), outcome(index, step, state)].join(" ");
}

/** @param {number} index @param {ReviewStep[]} steps @param {Words} words */
function heading(index, steps, words) {
  return words.say("review.heading", { number: index + 1, count: steps.length });
}

/** @param {number} index @param {ReviewStep} step @param {PageState} state */
function outcome(index, step, { words, log }) {
  return `${words.say("review.known", { count: suspects(step), state: words.code(step.truth.dogs) })} ${log[index + 1].message}`;
}

/** @param {ReviewStep} step @param {Words} words */
function badge({ grade }, words) {
  return html("i", { class: `grade ${grade ?? "ungraded"}` }, words.say(`grade.${grade ?? "ungraded"}`));
}

/** @param {ReviewStep[]} steps @param {number} current @param {Words} words */
function nearbyMoves(steps, current, words) {
  const first = Math.max(0, current - 2);
  return steps.slice(first, first + 16).map((step, offset) => {
    const name = html(first + offset === current ? "strong" : "span", {}, words.move(step.move));
    return html("li", {}, html("b", {}, String(first + offset + 1)), html("span", {}, name), badge(step, words));
  });
}

/** @param {ReviewStep} step */
function suspects({ odds }) {
  return odds.filter(({ dogs }) => dogs > 0).length;
}

/** @param {ReviewStep} step @param {Words} words */
function cost({ grade, best, winLost, movesLost }, words) {
  if (!best || !grade) return words.say("cost.ungraded");
  const [chance, moves] = [words.percent(winLost, 1), Math.max(movesLost, 0.01).toFixed(2)];
  return words.say(`cost.${grade}`, { chance, moves, better: words.move(best) });
}

/** A bar for each move, as tall as the number of states that could hold the dogs. @param {ReviewStep[]} steps @param {number} current */
function chart(steps, current) {
  const width = CHART.width / Math.max(steps.length, 8);
  const perState = CHART.tallest / Math.max(...steps.map(suspects));
  return steps.map((step, index) => {
    const grade = step.grade ?? "ungraded";
    const height = suspects(step) * perState;
    const [x, y] = [(index + 0.5) * width, CHART.floor - height];
    const labels = [svg("text", { x, y: y - 2 }, String(suspects(step))), svg("text", { x, y: 55 }, MARKS[grade])];
    return svg(
      "g",
      { class: `${grade} ${index === current ? "current" : ""}`, "data-do": "coach.step", "data-step": index },
      svg("rect", { x: index * width, width, height: 58, rx: 3 }),
      svg("rect", { x: x - width * 0.36, y, width: width * 0.72, height, rx: 1.5 }),
      ...(steps.length <= CHART.labelled ? labels : []),
    );
  });
}
