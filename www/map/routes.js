// The arcs on the map: routes, the trail of a finished hunt, and a move under review.

import { fill, find, svg } from "../../common/www/dom.js";
import { hasChanged } from "../app/changed.js";
import { arcPath, headingOnArc, pointOnArc } from "./arcs.js";
import { arcBetween } from "./positions.js";

/** @import { Move, State, Turn } from "../app/engine.js" */

/** @param {ParentNode} root @param {import("./map.js").Picture} picture @param {number} [pointed] The state whose routes stand out. */
export function drawRoutes(root, { routes, location, connections = [], trail: log, moves = [] }, pointed) {
  const network = find(root, ".network");
  if (hasChanged(network, routes, pointed))
    fill(network, ...(routes ?? []).map((ends) => route(ends, "faint", pointed)));
  const own = location ? connections.map((state) => route([location, state].sort(), "bold", pointed)) : [];
  const single = location ? moves.map(({ move, kind }) => moveArc(location, move, kind)) : [];
  fill(find(root, ".journey"), ...own, ...(log ? trail(log, pointed) : []), ...single);
}

/** The history as numbered arcs. @param {Turn[]} log @param {number} [pointed] */
function trail(log, pointed) {
  const flown = log.flatMap(({ move }) => (move?.action === "fly" ? [move.state] : []));
  const { history } = log[log.length - 1];
  const stops = /** @type {State[]} */ ([log[0].status.location, ...flown]).slice(-history.length - 1);
  const flights = history.map((to, index) => [stops[index], to]);
  const numbers = flights.map(([from, to], index) => {
    // Flights along one route share it out, so that their numbers stand apart.
    const sharing = flights.filter((other) => other.includes(from) && other.includes(to));
    const share = (sharing.indexOf(flights[index]) + 1) / (sharing.length + 1);
    return tag(from, to, 0.1 + 0.8 * (from < to ? share : 1 - share), svg("text", { y: 6 }, String(index + 1)));
  });
  return [...flights.map((flight) => route(flight, "bold", pointed)), ...numbers];
}

/** A flight and a call along one route get their tags apart. @param {State} from @param {Move} move @param {string} kind */
function moveArc(from, { action, state }, kind) {
  const picture = svg("use", { href: action === "fly" ? "#plane" : "#call", transform: "scale(.8)translate(-11-12)" });
  return svg(
    "g",
    { class: `move-${kind}` },
    route([from, state], kind),
    tag(from, state, action === "fly" ? 0.42 : 0.58, picture),
  );
}

/** @param {State[]} ends @param {string} kind @param {number} [pointed] */
function route([from, to], kind, pointed) {
  const d = arcPath(arcBetween(from, to));
  const look = pointed === from || pointed === to ? `${kind} pointed` : kind;
  return svg("g", { class: look, "data-ends": `${from} ${to}` }, svg("path", { d }), svg("path", { d }));
}

/** A label that points the way. @param {State} from @param {State} to @param {number} t @param {Element} label */
function tag(from, to, t, label) {
  const arc = arcBetween(from, to);
  const turned = `rotate(${(headingOnArc(arc, t) * 180) / Math.PI})`;
  const pointer = svg("polygon", { points: "-13-12 8-12 21 0 8 12-13 12", transform: turned });
  return svg("g", { class: "tag", transform: `translate(${pointOnArc(arc, t)})` }, pointer, label);
}
