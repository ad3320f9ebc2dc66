// The words beside the map: what just happened, the status, the moves on offer and the ending.
import { art, find, findAll, html, icon, redraw, unseen } from "./common/www/dom.js";
import { STATES } from "./geography.js";
import { moveButtons, stamp } from "./pieces.js";
import { abbreviationOf, clueName, dazeText, movesText, nameOf, revealText, scoreText, VERDICTS } from "./words.js";

/** @import { Turn, TurnEvent } from "./find_your_dogs.js" */
/** @import { Shape } from "./common/www/dom.js" */
/** @import { Scene } from "./view.js" */

/** Who stars in an event, if not the captain. @type {Partial<Record<TurnEvent, string>>} */
export const STARS = {
  "startled-dogs": "dogs",
  "good-call": "dogs",
  "met-jarnaby": "jarnaby",
  "wrong-call": "officer",
};
const CLUES = /** @type {const} */ (["barking", "music"]);
const RECENT_TURNS = 5;

/** @param {ParentNode} root @param {Scene} scene */
export function drawPanel(root, scene) {
  const { turn, log } = scene;
  const { connections } = turn.status;
  redraw(find(root, ".portrait"), art(STARS[turn.event] ?? "captain"));
  find(root, ".hunt .message").textContent = turn.reveal ? "" : turn.message;
  redraw(find(root, ".status"), ...status(scene));
  find(root, ".departures").setAttribute("aria-label", connections ? "Connected states" : "All states");
  redraw(find(root, ".departures"), ...departures(connections));
  for (const line of findAll(root, ".history")) redraw(line, ...history(turn));
  redraw(
    find(root, `${turn.reveal ? ".ending" : ".hunt"} .story`),
    ...story(log.slice(-RECENT_TURNS - 1, -1), turn).reverse(),
  );
  drawEnding(find(root, ".ending"), scene);
}

/** A dazed player is offered every state, by its short name to make room. @param {number[] | null} connections */
function departures(connections) {
  return (connections ?? STATES.map(({ number }) => number)).map((state) => {
    const name = html("span", {}, connections ? nameOf(state) : abbreviationOf(state));
    return html(
      "div",
      { "data-to": state },
      html("b", { class: "roundel" }, String(state)),
      name,
      ...moveButtons(state),
    );
  });
}

/** A daze hides old clues as it hides the stamps. @param {Turn[]} turns @param {Turn} now */
export function story(turns, now) {
  return turns.map(({ message, status }) => {
    const line = html(
      "li",
      { "data-key": status.moves },
      html("b", {}, String(status.moves)),
      html("span", {}, message),
    );
    if (status.phase !== "playing" || status.location === null || now.status.location === null) return line;
    const heard = CLUES.map((clue) => clueName(clue, status[clue])).join(", ");
    line.children.push(...CLUES.map((clue) => stamp(clue, status[clue])), unseen(`Heard ${heard}.`));
    return line;
  });
}

/** @param {Scene} scene */
function status({ turn: { status }, settings }) {
  const moves = html("p", { class: "moves" }, movesText(status, settings));
  const whereabouts = (/** @type {Shape[]} */ ...where) =>
    html("div", { class: "whereabouts" }, html("p", { class: "where" }, ...where), moves);
  if (status.location === null) {
    const daze = html("p", { class: "daze" }, icon("star"), dazeText(status));
    return [whereabouts(html("b", {}, "Dazed")), daze];
  }
  const routes = ` links to ${status.connections.map(abbreviationOf).join(" ")}`;
  const brief = html("span", { class: "brief" }, html("b", {}, abbreviationOf(status.location)), routes);
  const clues = CLUES.map((clue) => {
    const heard = status[clue];
    return html(
      "p",
      { class: `clue ${clue} ${heard ? "heard" : ""}` },
      stamp(clue, heard),
      html("b", {}, clueName(clue, heard)),
    );
  });
  return [
    whereabouts(html("b", { class: "full" }, nameOf(status.location)), brief),
    ...clues,
    tally("Good calls", "heart", status.goodCalls, settings.rules.callsToWin),
    tally("Wrong calls", "cross", status.wrongCalls, settings.rules.callsToLose),
  ];
}

/** @param {string} label @param {string} picture @param {number} count @param {number} limit */
function tally(label, picture, count, limit) {
  const pips = Array.from({ length: limit }, (_, index) => html("i", {}, index < count ? icon(picture) : ""));
  const attributes = { class: `tally ${picture}`, role: "img", "aria-label": `${label}: ${count} of ${limit}` };
  return html("div", attributes, html("span", {}, label), ...pips);
}

/** @param {Turn} turn */
function history({ history, reveal }) {
  const stops = history.map(abbreviationOf).join(" › ") || (reveal ? "nowhere" : "nowhere yet");
  return [html("b", {}, history.length > 0 ? "Flew to " : "Flew "), html("span", {}, html("span", {}, stops))];
}

/** @param {HTMLElement} ending @param {Scene} scene */
function drawEnding(ending, scene) {
  const { turn, settings } = scene;
  redraw(find(ending, ".scene"), art(`scene-${turn.status.phase}`));
  find(ending, "h2").textContent = VERDICTS[turn.status.phase];
  find(ending, ".score").textContent = turn.reveal && scoreText(scene);
  find(ending, ".message").textContent = turn.reveal && turn.message;
  find(ending, ".reveal").textContent = revealText(turn, settings);
  find(ending, "[data-do=review]").hidden = turn.status.moves === 0;
}
