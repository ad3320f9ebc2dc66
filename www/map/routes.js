// The arcs on the map: every route, and those from where the player stands.
import { fill, find, svg } from "../../common/www/dom.js";
import { hasChanged } from "../app/changed.js";
import { arcPath } from "./arcs.js";
import { arcBetween } from "./positions.js";

/** @import { View } from "../app/engine.js" */

/** @param {number[]} states @param {number | null | undefined} state */
export const has = (states, state) => states.some((one) => one === state);

/** The far ends of the routes that are drawn from a state. @param {number} state @param {View} view */
export const neighboursOf = (state, { rules }) =>
  rules.routes.filter((ends) => has(ends, state)).map(([from, to]) => (from === state ? to : from));

/** One arc. @param {number[]} ends @param {string} kind @param {number} [pointed] */
export function route([from, to], kind, pointed) {
  const d = arcPath(arcBetween(from, to));
  const look = pointed === from || pointed === to ? `${kind} pointed` : kind;
  return svg("g", { class: look, "data-ends": `${from} ${to}` }, svg("path", { d }), svg("path", { d }));
}

/** @param {ParentNode} root @param {View} view @param {number} [pointed] The state whose routes stand out. */
export function drawRoutes(root, { rules, map: { showsRoutes, location, connections } }, pointed) {
  const network = find(root, ".network");
  const routes = showsRoutes ? rules.routes : [];
  if (hasChanged(network, routes, pointed)) fill(network, ...routes.map((ends) => route(ends, "faint", pointed)));
  // WebKit misses changes to `:has()` inside a drawing.
  find(root, ".routes").classList.toggle("followed", Boolean(showsRoutes && pointed));
  const own = location && connections ? connections.map((state) => [location, state].sort()) : [];
  fill(find(root, ".journey"), ...own.map((ends) => route(ends, "bold", pointed)));
}
