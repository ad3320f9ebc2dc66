// What has happened so far: the flights in a line, the last few turns, and the whole logbook.
import { fill, find, html, unseen } from "../../common/www/dom.js";
import { hasChanged } from "../app/changed.js";
import { CLUES, stamp } from "../map/stamp.js";

/** @import { Turn } from "../app/engine.js" */
/** @import { PageState } from "../app/state.js" */

const RECENT_TURNS = 5;

/** @param {ParentNode} root @param {PageState} state */
export function drawStories(root, state) {
  const { log, turn, dialog } = state;
  const panel = find(root, turn.reveal ? ".ending" : ".hunt");
  if (hasChanged(panel, turn, log, state.words)) {
    fill(find(panel, ".history"), ...history(state));
    drawRecent(find(panel, ".story"), log.slice(-RECENT_TURNS - 1, -1).reverse(), state);
  }
  fill(find(root, ".logbook .history"), ...(dialog === "logbook" ? history(state) : []));
  fill(find(root, ".logbook .story"), ...(dialog === "logbook" ? log.map((past) => line(past, state)) : []));
}

/** @param {Element} list @param {Turn[]} turns The latest first. @param {PageState} state */
function drawRecent(list, turns, state) {
  const lines = turns.map((past) => line(past, state));
  // A new line pushes the others down, which spares the browser laying them out again.
  if (lines[1]?.isEqualNode(list.firstChild)) list.prepend(lines[0]);
  fill(list, ...lines);
}

/** @param {PageState} state */
function history({ words, turn }) {
  const nowhere = turn.reveal ? "history.nowhere" : "history.nowhere-yet";
  const parts = words.rich(turn.history.length > 0 ? "history.flew" : nowhere, {
    stops: turn.history.map(words.code).join(" › "),
  });
  // The outer span is a window on the inner one, which may be longer than the line.
  return parts.map((part) =>
    typeof part === "string" && part.trim()
      ? html("span", {}, html("span", { translate: turn.history.length > 0 ? "no" : "yes" }, part))
      : part,
  );
}

/** Old clues show only while the player has their notes. @param {Turn} past @param {PageState} state */
function line({ message, status }, { words, overview }) {
  const line = html("li", {}, html("b", {}, String(status.moves)), html("span", {}, words.told(message)));
  if (status.phase !== "playing" || status.location === null || overview.notes.length === 0) return line;
  const [barking, music] = CLUES.map((clue) => words.clue(clue, status[clue]));
  line.append(...CLUES.map((clue) => stamp(clue, status[clue])), unseen(words.say("story.heard", { barking, music })));
  return line;
}
