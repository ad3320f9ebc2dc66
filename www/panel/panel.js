// The panel during a hunt: what just happened, the status, and the moves on offer.
import { art, fill, find, html, icon } from "../../common/www/dom.js";
import { CLUES, drawStamp, stamp } from "../map/stamp.js";
import { drawDepartures } from "./departures.js";
import { movesText } from "./spoken.js";
import { STARS } from "./stars.js";

/** @import { PageState } from "../app/state.js" */

/** Draws what never changes. @param {ParentNode} root */
export function buildPanel(root) {
  for (const clue of CLUES) find(root, `.clue.${clue}`).append(stamp(clue), html("b"));
}

/** @param {ParentNode} root @param {PageState} state */
export function drawPanel(root, state) {
  fill(find(root, ".portrait"), art(STARS[state.turn.event] ?? "captain"));
  fill(find(root, ".hunt .message"), state.words.told(state.turn.message));
  drawStatus(find(root, ".status"), state);
  drawDepartures(find(root, ".departures"), state, state.turn.status.dazed);
}

/** @param {HTMLElement} box @param {PageState} state */
function drawStatus(box, state) {
  const {
    words,
    settings,
    turn: { status },
  } = state;
  fill(find(box, ".moves"), movesText(state));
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
    const told = words.clue(clue, status[clue]);
    fill(find(line, "b"), status[clue] ? words.say("clue.heard", { clue: told }) : told);
  }
  drawTally(box, "heart", words.say("tally.good"), status.goodCalls, settings.rules.callsToWin, words);
  drawTally(box, "cross", words.say("tally.wrong"), status.wrongCalls, settings.rules.callsToLose, words);
}

/** @param {HTMLElement} box @param {string} pip @param {string} tally @param {number} count @param {number} limit @param {PageState["words"]} words */
function drawTally(box, pip, tally, count, limit, words) {
  const pips = Array.from({ length: limit }, (_, index) => html("i", {}, ...(index < count ? [icon(pip)] : [])));
  fill(find(box, `.tally.${pip}`), html("span", {}, tally), ...pips);
  find(box, `.tally.${pip}`).setAttribute("aria-label", words.say("tally.count", { tally, count, limit }));
}
