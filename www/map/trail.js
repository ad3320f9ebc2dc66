// The last flights of a finished hunt, as numbered arcs.
import { fill, find, svg } from "../../common/www/dom.js";
import { pointOnArc } from "./arcs.js";
import { STATES } from "./geography.js";
import { arcBetween } from "./positions.js";
import { route } from "./routes.js";
import { tag } from "./tag.js";

/** @import { State } from "../app/engine.js" */

/** Places along an arc for its number, the best first. */
const PLACES = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82];
/** How far a number keeps from another, and from a marker, in the chart's units. */
const CLEARANCE = { tag: 35, marker: 36 };

/** @param {ParentNode} root @param {import("../app/state.js").PageState} state */
export function drawTrail(root, { view: { screen }, pointed }) {
  const flights = screen.name === "ending" ? screen.trail : [];
  fill(find(root, ".trail"), ...flights.map((flight) => route(flight, "bold", pointed)), ...numbers(flights));
}

/** The latest flights get the best places. A number with no room is left out, since the panel lists them all. @param {State[][]} flights */
function numbers(flights) {
  const taken = STATES.map(({ at }) => ({ at, clearance: CLEARANCE.marker }));
  const isFree = (/** @type {number[]} */ [x, y]) =>
    taken.every(({ at, clearance }) => Math.hypot(at[0] - x, at[1] - y) >= clearance);
  const tags = [];
  for (const [index, [from, to]] of [...flights.entries()].reverse()) {
    const arc = arcBetween(from, to);
    const place = PLACES.find((place) => isFree(pointOnArc(arc, place)));
    if (place === undefined) continue;
    taken.push({ at: pointOnArc(arc, place), clearance: CLEARANCE.tag });
    tags.unshift(tag(from, to, place, svg("text", { y: 6 }, String(index + 1))));
  }
  return tags;
}
