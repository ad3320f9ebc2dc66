// The panel during a hunt: what just happened, the status, and the moves on offer.
import { art, fill, find, html, icon, showIf } from "../../common/www/dom.js";
import { STATES } from "../map/geography.js";
import { ACTIONS, moveButton } from "../map/offer.js";
import { CLUES, drawStamp, stamp } from "../map/stamp.js";
import { movesText } from "./spoken.js";

/** @import { TurnEvent } from "../app/engine.js" */
/** @import { State } from "../app/state.js" */

/** Who stars in an event, if not the captain. @type {Partial<Record<TurnEvent, string>>} */
export const STARS = {
  "startled-dogs": "dogs",
  "good-call": "dogs",
  "met-jarnaby": "jarnaby",
  "wrong-call": "officer",
};

/** Draws what never changes. Every state has its row, so that a move only shows and hides them. @param {ParentNode} root @param {State["words"]} words */
export function buildPanel(root, words) {
  for (const clue of CLUES) find(root, `.clue.${clue}`).append(stamp(clue), html("b"));
  for (const { number } of STATES) {
    const buttons = ACTIONS.map((action) => moveButton(action, number, words));
    const row = html(
      "div",
      { "data-to": number },
      html("b", { class: "roundel" }, String(number)),
      html("span"),
      ...buttons,
    );
    find(root, ".departures").append(row);
  }
}

/** @param {ParentNode} root @param {State} state */
export function drawPanel(root, state) {
  const { words, turn } = state;
  const { connections } = turn.status;
  fill(find(root, ".portrait"), art(STARS[turn.event] ?? "captain"));
  fill(find(root, ".hunt .message"), turn.message);
  drawStatus(find(root, ".status"), state);

  // A dazed player is offered every state, by its short name to make room.
  find(root, ".departures").setAttribute(
    "aria-label",
    words.say(connections ? "departures.connected" : "departures.all"),
  );
  for (const { number } of STATES) {
    const row = find(root, `.departures > [data-to="${number}"]`);
    showIf(row, connections?.some((state) => state === number) ?? true);
    fill(find(row, "span"), connections ? words.name(number) : words.code(number));
  }
}

/** @param {HTMLElement} box @param {State} state */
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
    html("span", { class: "brief" }, ...words.rich("status.brief", brief)),
  );
  for (const clue of CLUES) {
    const line = find(box, `.clue.${clue}`);
    line.classList.toggle("heard", status[clue]);
    drawStamp(find(line, ".stamp"), status[clue]);
    fill(find(line, "b"), words.clue(clue, status[clue]));
  }
  drawTally(box, "heart", words.say("tally.good"), status.goodCalls, settings.rules.callsToWin, words);
  drawTally(box, "cross", words.say("tally.wrong"), status.wrongCalls, settings.rules.callsToLose, words);
}

/** @param {HTMLElement} box @param {string} pip @param {string} tally @param {number} count @param {number} limit @param {State["words"]} words */
function drawTally(box, pip, tally, count, limit, words) {
  const pips = Array.from({ length: limit }, (_, index) => html("i", {}, ...(index < count ? [icon(pip)] : [])));
  fill(find(box, `.tally.${pip}`), html("span", {}, tally), ...pips);
  find(box, `.tally.${pip}`).setAttribute("aria-label", words.say("tally.count", { tally, count, limit }));
}
