// The review: one move at a time, with the truth beside what could be known.
import { find, html, redraw, svg } from "../common/www/dom.js";
import { counted } from "../common/www/words.js";
import { moveArc, routeArcs } from "../routes.js";
import { abbreviationOf, moveName, percent } from "../words.js";

/** @import { Review, ReviewStep } from "../find_your_dogs.js" */
/** @import { Scene } from "../view.js" */

const MARKS = { best: "✓", slow: "~", risky: "!", ungraded: "·" };
const CHART = { width: 300, floor: 44, tallest: 32, labelled: 24 };

/**
 * Draws the panel, and returns what the map and the live region should show.
 * @param {ParentNode} root @param {Scene} scene @param {Review} review @param {number} index
 */
export function drawReview(root, { log, settings }, { accuracy, steps }, index) {
  const step = steps[index];
  const { move, best, location, odds, truth } = step;
  const grade = step.grade ?? "ungraded";
  const arcs = routeArcs(settings.rules.routes);
  if (best && grade !== "best") arcs.push(moveArc(location, best, "better"));
  arcs.push(moveArc(location, move, "bold"));

  const heading = `Move ${index + 1} of ${steps.length}`;
  const [played, outcome] = [moveName(move.action, move.state), log[index + 1].message];
  const known = `The dogs could be in ${counted(suspects(step), "state")}, and were in ${abbreviationOf(truth.dogs)}.`;
  redraw(find(root, ".review h2"), heading);
  redraw(find(root, ".accuracy"), `Accuracy ${accuracy}`);
  redraw(find(root, ".played"), badge(step), " ", played);
  redraw(find(root, ".cost"), cost(step));
  redraw(find(root, ".outcome"), `${known} ${outcome}`);
  redraw(find(root, ".review .story"), ...nearbyMoves(steps, index));
  redraw(find(root, ".narrowing"), ...chart(steps, index));
  find(root, ".narrowing").setAttribute(
    "aria-label",
    `States that could hold the dogs, move by move: ${steps.map(suspects).join(", ")}`,
  );
  return {
    picture: { location, odds, arcs, cast: truth, villain: settings.names.villain },
    spoken: `${heading}. ${played}: ${grade}. ${cost(step)} ${known} ${outcome}`,
  };
}

/** @param {ReviewStep} step */
function badge({ grade }) {
  return html("i", { class: `grade ${grade ?? "ungraded"}` }, grade ?? "ungraded");
}

/** @param {ReviewStep[]} steps @param {number} current */
function nearbyMoves(steps, current) {
  const first = Math.max(0, current - 2);
  return steps.slice(first, first + 16).map((step, offset) => {
    const name = html(first + offset === current ? "strong" : "span", {}, moveName(step.move.action, step.move.state));
    return html("li", {}, html("b", {}, String(first + offset + 1)), html("span", {}, name), badge(step));
  });
}

/** @param {ReviewStep} step */
function suspects({ odds }) {
  return odds.filter(({ dogs }) => dogs > 0).length;
}

/** @param {ReviewStep} step */
function cost({ grade, best, winLost, movesLost }) {
  if (!best) return "The hunt could no longer be won, so this move is not graded.";
  if (grade === "best") return "No move was better, on what you could know.";
  const price =
    grade === "risky"
      ? `${percent(winLost, 1)} of your chance to win`
      : `${Math.max(movesLost, 0.01).toFixed(2)} moves on average`;
  return `It cost ${price}. Better: ${moveName(best.action, best.state)}.`;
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
      { class: `${grade} ${index === current ? "current" : ""}`, "data-do": "step", "data-step": index },
      svg("rect", { x: index * width, width, height: 58, rx: 3 }),
      svg("rect", { x: x - width * 0.36, y, width: width * 0.72, height, rx: 1.5 }),
      ...(steps.length <= CHART.labelled ? labels : []),
    );
  });
}
