// Draws a situation: both boards, the fleets' rolls and the panel.
import { root, show } from "../../../common/www/companion/shell.js";
import { art, fill, find, findAll, html, svg, unseen } from "../../../common/www/dom.js";
import { drawWaters, hull } from "./board.js";
import { spanOf, upTo } from "./grid.js";
import { canInvite, firstAdvice, isOver, nameOfSide, other, presence, tally, tip } from "./words.js";

/** @import { Side, View, Waters } from "./engine.js" */
/** @import { Situation } from "./computer.js" */

/** @param {string} selector @param {string} text */
const write = (selector, text) => fill(find(root, selector), text);

/** @param {Situation} situation @param {boolean} showsHeat */
export function drawScreen(situation, showsHeat) {
  const { view, heat, match } = situation;
  const isFiring = view.phase.endsWith("turn");
  const invite = find(root, "[data-do=invite]");
  if (invite === document.activeElement && !canInvite(situation)) root.focus();
  invite.hidden = !canInvite(situation);
  find(root, ".heat-switch").hidden = !heat || !isFiring;
  find(root, ".heat-switch").setAttribute("aria-checked", `${showsHeat}`);
  root.classList.toggle("solo", !match);
  root.classList.toggle("shows-heat", showsHeat && isFiring && Boolean(heat));

  write(".theirs h2", `${nameOfSide(other(view.side))}'s fleet`);
  drawFleet(find(root, ".theirs"), view, view.theirs, other(view.side));
  drawFleet(find(root, ".yours"), view, view.yours, view.side, showsHeat && isFiring ? heat : undefined);
  write(".tip", tip(situation, showsHeat));
  find(root, ".tip").classList.toggle("armed", Boolean(presence(situation)));
  fill(find(root, ".action .roll"), ...roll(view, view.yours, view.side));
  for (const list of findAll(root, ".story")) fill(list, ...log(view));
  if (isOver(view)) drawEnding(situation);
  else drawNews(view);
  show(isOver(view) ? "ending" : isFiring ? "battle" : view.phase);
}

/** @param {HTMLElement} section @param {View} view @param {Waters} waters @param {Side} side @param {number[]} [heat] */
function drawFleet(section, view, waters, side, heat) {
  drawWaters(find(section, ".board"), view.rules.size, waters, side, heat);
  fill(find(section, ".roll"), ...roll(view, waters, side));
}

/** @param {View} view @param {Waters} waters @param {Side} side */
function roll({ rules }, waters, side) {
  return waters.ships.map(({ name, sunk, place }, index) => {
    const length = rules.ships[index];
    return html(
      "li",
      { class: sunk ? "wreck" : "" },
      svg("svg", { viewBox: `-20 -20 ${length * 40} 40`, "aria-hidden": "true" }, hull(length, side)),
      html("span", { class: "name" }, name),
      html("b", {}, unseen(", length "), `${length}`),
      unseen(`${place ? `, ${spanOf(place)}` : ""}, ${sunk ? "sunk" : "afloat"}`),
    );
  });
}

/** @param {View} view */
function drawNews(view) {
  const [first, second] = view.news.map(({ text }) => text);
  fill(find(root, ".portrait"), art(["waiting", "their-turn"].includes(view.phase) ? other(view.side) : view.side));
  write(".action .message", first ?? view.message);
  if (view.phase !== "placing") find(root, ".action .reply").textContent = second ?? firstAdvice(view);
}

/** A line for each round, the latest first. @param {View} view */
function log({ yours, theirs, side }) {
  const entry = (/** @type {string} */ who, /** @type {Waters} */ { shots, ships }, /** @type {number} */ round) => {
    if (!shots[round]) return html("span");
    const { at, hit, sank } = shots[round];
    const result = sank === null ? (hit ? "hit" : "miss") : `sank the ${ships[sank].name}`;
    return html("span", { class: hit ? "struck" : "" }, `${who}: ${at}, ${result}`);
  };
  return upTo(Math.max(yours.shots.length, theirs.shots.length))
    .reverse()
    .map((round) => {
      const entries = [entry("You", theirs, round), entry(side === "captain" ? "Jarnaby" : "Captain", yours, round)];
      return html("li", {}, html("b", {}, `${round + 1}`), ...entries);
    });
}

/** @param {Situation} situation */
function drawEnding(situation) {
  const { view, match } = situation;
  const hasWon = view.phase === "won";
  fill(find(root, ".scene"), art(`scene-${hasWon ? view.side : other(view.side)}`));
  write(".verdict h2", hasWon ? "Victory!" : view.yours.ships.every(({ sunk }) => sunk) ? "Sunk!" : "White flag!");
  write(".score", `You: ${tally(view.theirs)}\n${nameOfSide(other(view.side))}: ${tally(view.yours)}`);
  find(root, ".score").hidden = view.news.length === 0;
  write(".ending .message", `${view.message} ${presence(situation)}`);
  const [rematch, home] = findAll(root, ".ending .choices button");
  if (rematch === document.activeElement && match?.opponent === "left") home.focus();
  rematch.hidden = match?.opponent === "left";
}
