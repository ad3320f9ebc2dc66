// A level's note: a speech bubble in the sea, with a tail that points at a state.
import { fill, find, showIf, svg } from "../../common/www/dom.js";
import { STATES } from "../map/geography.js";
import { withCodes } from "../screens/codes.js";

/** Where its tail starts, in each of the two stretches of sea that no route crosses. */
const TAIL_STARTS = { south: [190, 475], north: [540, 95] };
const SOUTHERN = [1, 3, 7, 8];
const TAIL_WIDTH = 16;
/** From the middle of a marker. */
const TAIL_GAP = 34;

/** @param {ParentNode} root @param {import("../app/engine.js").QuestionScreen | undefined} screen @param {import("../app/state.js").PageState} state */
export function drawNote(root, screen, { words, view }) {
  const box = find(root, ".map > .note");
  const note = screen?.level?.note;
  showIf(box, note);
  if (!note) return;
  const side = SOUTHERN.includes(note.state) ? "south" : "north";
  const runs = words.rich(note.text.key, { villain: view.names.villain });
  box.dataset.side = side;
  fill(box, ...runs.map((run) => (typeof run === "string" ? withCodes(run) : run)));
  find(root, ".answers").append(tail(TAIL_STARTS[side], STATES[note.state - 1].at));
}

/** @param {number[]} from @param {number[]} to */
function tail([x, y], [toX, toY]) {
  const length = Math.hypot(toX - x, toY - y);
  const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  const d = `M0 ${-TAIL_WIDTH}L${length - TAIL_GAP} 0 0 ${TAIL_WIDTH}`;
  return svg("path", { class: "tail", d, transform: `translate(${x} ${y})rotate(${angle})` });
}
