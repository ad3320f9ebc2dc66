// One arc between two states.
import { svg } from "../../common/www/dom.js";
import { arcPath } from "./arcs.js";
import { arcBetween } from "./positions.js";

/** @import { State } from "../app/engine.js" */

/** @param {State[]} ends @param {string} kind @param {number} [pointed] */
export function route([from, to], kind, pointed) {
  const d = arcPath(arcBetween(from, to));
  const look = pointed === from || pointed === to ? `${kind} pointed` : kind;
  return svg("g", { class: look, "data-ends": `${from} ${to}` }, svg("path", { d }), svg("path", { d }));
}
