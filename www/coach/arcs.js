// The move under review, and any better one, as arcs on the map.
import { fill, find, svg } from "../../common/www/dom.js";
import { route } from "../map/route.js";
import { tag } from "../map/tag.js";

/** @import { Move, ReviewStep, State } from "../app/engine.js" */

/** @param {ParentNode} root @param {ReviewStep} [step] */
export function drawMoves(root, step) {
  const layer = find(root, ".reviewed");
  if (!step?.location) return fill(layer);
  const { move, best, grade, location } = step;
  const better = best && grade !== "best" ? [moveArc(location, best, "better")] : [];
  return fill(layer, ...better, moveArc(location, move, "bold"));
}

/** A flight and a call along one route get their tags apart. @param {State} from @param {Move} move @param {string} kind */
export function moveArc(from, { action, state }, kind) {
  const picture = svg("use", { href: action === "fly" ? "#plane" : "#call", transform: "scale(.8)translate(-11-12)" });
  return svg(
    "g",
    { class: `move-${kind}` },
    route([from, state], kind),
    tag(from, state, action === "fly" ? 0.42 : 0.58, picture),
  );
}
