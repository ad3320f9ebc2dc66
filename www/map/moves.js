// A move that was made, and any better one, as arcs on the map.
import { fill, find, svg } from "../../common/www/dom.js";
import { route } from "./routes.js";
import { tag } from "./tag.js";

/** @import { Move, State } from "../app/engine.js" */

/** @param {ParentNode} root @param {import("../app/state.js").PageState} state */
export function drawMoves(root, { view: { map, screen } }) {
  const { location, played, better } = map;
  const arcs = location
    ? [better && moveArc(location, better, "better"), played && moveArc(location, played, "bold")]
    : [];
  fill(find(root, ".moves-made"), ...arcs.filter((arc) => arc !== null));
  find(root, ".routes").classList.toggle("answered", screen.name === "question" && Boolean(played ?? better));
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
