// What has happened so far: the flights in a line, the last few turns, and the whole logbook.
import { fill, find, findAll, html, unseen } from "../../common/www/dom.js";
import { CLUES, stamp } from "../map/stamp.js";

/** @import { Turn } from "../app/engine.js" */
/** @import { State } from "../app/state.js" */

const RECENT_TURNS = 5;

/** @param {ParentNode} root @param {State} state */
export function drawStories(root, state) {
  const { log, turn, dialog } = state;
  const lines = (/** @type {Turn[]} */ turns) => turns.map((past) => line(past, state));
  for (const box of findAll(root, ".history")) fill(box, ...history(state));
  fill(find(root, `${turn.reveal ? ".ending" : ".hunt"} .story`), ...lines(log.slice(-RECENT_TURNS - 1, -1)).reverse());
  fill(find(root, ".logbook .story"), ...lines(dialog === "logbook" ? log : []));
}

/** @param {State} state */
function history({ words, turn }) {
  const nowhere = turn.reveal ? "history.nowhere" : "history.nowhere-yet";
  const parts = words.rich(turn.history.length > 0 ? "history.flew" : nowhere, {
    stops: turn.history.map(words.code).join(" › "),
  });
  // The outer span is a window on the inner one, which may be longer than the line.
  return parts.map((part) =>
    typeof part === "string" && part.trim() ? html("span", {}, html("span", {}, part)) : part,
  );
}

/** A daze hides old clues as it hides the stamps. @param {Turn} past @param {State} state */
function line({ message, status }, { words, turn }) {
  const line = html("li", {}, html("b", {}, String(status.moves)), html("span", {}, message));
  if (status.phase !== "playing" || status.location === null || turn.status.location === null) return line;
  const [barking, music] = CLUES.map((clue) => words.clue(clue, status[clue]));
  line.append(...CLUES.map((clue) => stamp(clue, status[clue])), unseen(words.say("story.heard", { barking, music })));
  return line;
}
