// The panel during a hunt: what just happened, the status, and the moves on offer.
import { art, fill, find, html, icon } from "../../common/www/dom.js";
import { CLUES, drawStamp, stamp } from "../map/stamp.js";
import { drawDepartures } from "./departures.js";
import { PORTRAITS } from "./portraits.js";
import { drawStory } from "./story.js";

/** @import { PageState, ScreenNamed } from "../app/state.js" */
/** @import { Words } from "../app/words.js" */

/** Draws what never changes. @param {ParentNode} root */
export function buildStatus(root) {
  for (const clue of CLUES) find(root, `.clue.${clue}`).append(stamp(clue), html("b"));
}

/** @param {ParentNode} root @param {ScreenNamed<"hunt">} screen @param {PageState} state */
export function drawHunt(root, screen, state) {
  const panel = find(root, ".hunt");
  fill(find(panel, ".portrait"), art(PORTRAITS[screen.event] ?? "captain"));
  fill(find(panel, ".message"), state.words.format(screen.message));
  drawStatus(find(panel, ".status"), screen, state);
  drawDepartures(find(panel, ".departures"), state, screen.status.dazed);
  drawStory(panel, screen.story, state.words);
}

/** The whole turn, for the live region. @param {ScreenNamed<"hunt">} screen @param {PageState} state */
export function spokenHunt({ message, status, moves: count }, { words }) {
  const { say, format } = words;
  const moves = format(count);
  if (status.location === null) {
    const daze = say("status.daze", { count: status.dazeLeft });
    return [format(message), say("status.dazed"), daze, say("status.moves", { moves })].join(" ");
  }
  const heard = status.barking ? (status.music ? "both" : "barking") : status.music ? "music" : "neither";
  const good = say("count.good-calls", { count: status.goodCalls });
  const wrong = say("count.wrong-calls", { count: status.wrongCalls });
  return [
    format(message),
    say(`status.hear-${heard}`, { barking: say("clue.barking"), music: say("clue.music") }),
    spokenPlace(status.location, status.connections, words),
    say("status.tallies", { good, wrong, moves }),
  ].join(" ");
}

/** @param {number} location @param {number[]} connections @param {Words} words */
export function spokenPlace(location, connections, words) {
  return words.say("status.where", { place: words.place(location), routes: words.list(connections.map(words.name)) });
}

/** @param {HTMLElement} box @param {ScreenNamed<"hunt">} screen @param {PageState} state */
function drawStatus(box, { status, moves }, { words, view }) {
  fill(find(box, ".moves"), words.format(moves));
  if (status.location === null) {
    fill(find(box, ".where"), html("b", {}, words.say("status.daze-title")));
    return fill(find(box, ".daze span"), words.say("status.daze", { count: status.dazeLeft }));
  }
  const brief = { state: words.code(status.location), routes: status.connections.map(words.code).join(" ") };
  fill(
    find(box, ".where"),
    html("b", { class: "full" }, words.name(status.location)),
    html("span", { class: "brief", translate: "no" }, ...words.rich("status.brief", brief)),
  );
  for (const clue of CLUES) {
    const line = find(box, `.clue.${clue}`);
    line.classList.toggle("heard", status[clue]);
    drawStamp(find(line, ".stamp"), status[clue]);
    const text = words.clue(clue, status[clue]);
    fill(find(line, "b"), status[clue] ? words.say("clue.heard", { clue: text }) : text);
  }
  drawTally(box, "heart", words.say("tally.good"), status.goodCalls, view.rules.callsToWin, words);
  drawTally(box, "cross", words.say("tally.wrong"), status.wrongCalls, view.rules.callsToLose, words);
}

/** @param {HTMLElement} box @param {string} pip @param {string} tally @param {number} count @param {number} limit @param {Words} words */
function drawTally(box, pip, tally, count, limit, words) {
  const pips = Array.from({ length: limit }, (_, index) => html("i", {}, ...(index < count ? [icon(pip)] : [])));
  fill(find(box, `.tally.${pip}`), html("span", {}, tally), ...pips);
  find(box, `.tally.${pip}`).setAttribute("aria-label", words.say("tally.count", { tally, count, limit }));
}
