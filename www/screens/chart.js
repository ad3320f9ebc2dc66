// The review's chart: a bar for each move, as tall as the number of states that could hold the dogs, over its points.
import { svg } from "../../common/www/dom.js";

const CHART = { width: 300, floor: 44, tallest: 32, labelled: 20 };

/** @param {import("../app/engine.js").StepView[]} steps @param {number} current */
export function chart(steps, current) {
  const width = CHART.width / Math.max(steps.length, 8);
  const perState = CHART.tallest / Math.max(...steps.map(({ suspects }) => suspects));
  return steps.map((step, index) => {
    const height = step.suspects * perState;
    const x = (index + 0.5) * width;
    const y = CHART.floor - height;
    const mark = step.lost > 0 ? `−${step.lost}` : step.verdict === "best" ? "✓" : "·";
    const labels = [svg("text", { x, y: y - 2 }, String(step.suspects)), svg("text", { x, y: 55 }, mark)];
    return svg(
      "g",
      { class: `${step.verdict} ${index === current ? "current" : ""}`, "data-do": "review", "data-step": index },
      svg("rect", { x: index * width, width, height: 58, rx: 3 }),
      svg("rect", { x: x - width * 0.36, y, width: width * 0.72, height, rx: 1.5 }),
      ...(steps.length <= CHART.labelled ? labels : []),
    );
  });
}
