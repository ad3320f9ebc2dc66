// A label on an arc.
import { svg } from "../../common/www/dom.js";
import { headingOnArc, pointOnArc } from "./arcs.js";
import { arcBetween } from "./positions.js";

/** @import { State } from "../app/engine.js" */

/** It points the way. @param {State} from @param {State} to @param {number} t @param {Element} label */
export function tag(from, to, t, label) {
  const arc = arcBetween(from, to);
  const turned = `rotate(${(headingOnArc(arc, t) * 180) / Math.PI})`;
  const pointer = svg("polygon", { points: "-13-12 8-12 21 0 8 12-13 12", transform: turned });
  return svg("g", { class: "tag", transform: `translate(${pointOnArc(arc, t)})` }, pointer, label);
}
