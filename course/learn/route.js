// Progress, as a route across the map with a stop for each level.
import { art, fill, svg } from "../../common/www/dom.js";
import { HEIGHT, STATES, WIDTH } from "../../www/map/geography.js";

/** @import { School, Stop } from "../../www/app/engine.js" */

/** From Perth to Darwin, down through the centre, up to Cairns, and round the east coast to Tasmania. */
const COURSE =
  "M98 356C50 270 130 200 210 170S290 70 325 110 250 270 310 305 400 150 470 160 590 290 530 355 410 420 450 465 500 500 520 536";

/** The links beside it serve keys and screen readers. @param {Element} chart @param {School} school @param {(stop: Stop) => string} addressOf */
export function drawRoute(chart, { stops, passed, next }, addressOf) {
  chart.setAttribute("viewBox", `0 0 ${WIDTH} ${HEIGHT}`);
  const course = /** @type {SVGPathElement} */ (svg("path", { class: "course", d: COURSE }));
  const leg = course.getTotalLength() / (stops.length - 1);
  const at = (/** @type {number} */ index) => {
    const { x, y } = course.getPointAtLength(leg * index);
    return `translate(${x} ${y})`;
  };
  const flown = stops.flatMap((stop, index) =>
    passed.includes(stop) && index < stops.length - 1
      ? [svg("path", { class: "flown", d: COURSE, "stroke-dasharray": `0 ${leg * index} ${leg} 9999` })]
      : [],
  );
  const marks = stops.map((stop, index) => {
    const look = `${passed.includes(stop) ? "passed" : ""} ${stop === next ? "next" : ""}`;
    const number = stop !== "hunt" ? svg("text", { y: 6.5 }, String(stop)) : drawing("paw", "translate(-12-12)");
    const label = stop === next ? drawing("plane", "rotate(-35)scale(1.5)translate(-12-12)") : number;
    const disc = svg("circle", { r: stop === next ? 26 : 19 });
    return svg("a", { href: addressOf(stop), tabindex: -1, class: look, transform: at(index) }, disc, label);
  });
  const outlines = STATES.map(({ outline }) => outline);
  const cast = [
    drawing("ship", "translate(40 40)rotate(-4)scale(.8)"),
    drawing("captain", "translate(70 410)rotate(-5)scale(1.3)"),
    drawing("dogs", "translate(548 452)rotate(6)scale(1.25)"),
  ];
  fill(
    chart,
    svg("path", { class: "shallows", d: outlines.join("") }),
    ...outlines.map((d) => svg("path", { class: "land", d })),
    svg("g", { class: "drawn" }, ...cast),
    course,
    ...flown,
    ...marks,
  );
}

/** @param {string} id @param {string} transform */
function drawing(id, transform) {
  return svg("g", { transform }, art(id));
}
