// What has happened so far: the flights in a line, and the turns in a list.
import { fill, find, html, unseen } from "../../common/www/dom.js";
import { hasChanged } from "../app/changed.js";
import { CLUES, stamp } from "../map/stamp.js";

/** @import { LogLine } from "../app/engine.js" */
/** @import { Words } from "../app/words.js" */

/** @param {Element} box @param {{ history: number[], isOver: boolean, lines: LogLine[] }} story @param {Words} words */
export function drawStory(box, { history, isOver, lines }, words) {
  if (!hasChanged(box, history, isOver, lines, words.language)) return;
  fill(find(box, ".history"), ...flights(history, isOver, words));
  const list = find(box, ".story");
  const items = lines.map((line) => item(line, words));
  // Where the latest comes first, adding it on top spares the browser laying out the others again.
  if (items[1]?.isEqualNode(list.firstChild)) list.prepend(items[0]);
  fill(list, ...items);
}

/** @param {number[]} history @param {boolean} isOver @param {Words} words */
function flights(history, isOver, words) {
  const nowhere = isOver ? "history.nowhere" : "history.nowhere-yet";
  const parts = words.rich(history.length > 0 ? "history.flew" : nowhere, {
    stops: history.map(words.code).join(" › "),
  });
  // The outer span clips the inner one, which may be longer than the line.
  return parts.map((part) =>
    typeof part === "string" && part.trim()
      ? html("span", {}, html("span", { translate: history.length > 0 ? "no" : "yes" }, part))
      : part,
  );
}

/** @param {LogLine} line @param {Words} words */
function item({ moves, text, heard }, words) {
  const item = html("li", {}, html("b", {}, String(moves)), html("span", {}, words.format(text)));
  if (!heard) return item;
  const [barking, music] = CLUES.map((clue) => words.clue(clue, heard[clue]));
  item.append(...CLUES.map((clue) => stamp(clue, heard[clue])), unseen(words.say("story.heard", { barking, music })));
  return item;
}
