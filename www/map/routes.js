// The arcs on the map: every route, and those from where the player stands.

import { fill, find } from "../../common/www/dom.js";
import { hasChanged } from "../app/changed.js";
import { route } from "./route.js";

/** @param {ParentNode} root @param {import("./map.js").Picture} picture @param {number} [pointed] The state whose routes stand out. */
export function drawRoutes(root, { routes, location, connections = [] }, pointed) {
  const network = find(root, ".network");
  if (hasChanged(network, routes, pointed))
    fill(network, ...(routes ?? []).map((ends) => route(ends, "faint", pointed)));
  // WebKit misses changes to `:has()` inside a drawing.
  find(root, ".routes").classList.toggle("followed", Boolean(routes && pointed));
  const own = location ? connections.map((state) => route([location, state].sort(), "bold", pointed)) : [];
  fill(find(root, ".journey"), ...own);
}
