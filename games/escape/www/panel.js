// Draws the panel, and the room as a list.
import { root } from "../../../common/www/companion/shell.js";
import { art, button, fill, find, findAll, html, icon, svg, unseen } from "../../../common/www/dom.js";
import { counted } from "../../../common/www/words.js";
import { GOLD, PAINTS } from "./pen.js";

/** @import { Game, View } from "./engine.js" */

/** @param {View} view */
export function resultOf({ seconds, hintsUsed }) {
  const time = [seconds >= 60 && counted(Math.floor(seconds / 60), "minute"), counted(seconds % 60, "second")];
  return `${time.filter(Boolean).join(" ")}, with ${hintsUsed ? counted(hintsUsed, "hint") : "no hints"}.`;
}

/** @param {string} symbol @param {string} paint @param {import("../../../common/www/dom.js").Child[]} words */
function chip(symbol, paint, ...words) {
  const drawing = svg("g", { fill: paint }, art(symbol));
  return html("li", {}, svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, drawing), ...words);
}

/** @param {Game} game */
export function drawPanel(game) {
  const view = game.view();
  const { stance } = game.pose();
  const chips = view.jottings.map(([colour, text]) => chip(colour, PAINTS[colour], unseen(`${colour}: `), text));
  if (view.stage === "door") chips.push(chip("key", GOLD, "The key"));
  for (const pocket of findAll(root, ".pocket")) fill(pocket, ...chips.map((one) => one.cloneNode(true)));
  fill(find(root, ".story"), ...game.notes().map((note) => html("li", {}, note)));
  find(root, "[data-do=crouch]").setAttribute("aria-pressed", `${stance === "crouching"}`);
  find(root, "[data-do=hover]").setAttribute("aria-pressed", `${stance === "hovering"}`);
  find(root, ".standing").textContent = `${view.goal} So far: ${resultOf(view)}`;
  find(root, ".result").textContent = `It took you ${resultOf(view)}`;
}

/** The places, or else the things at one. @param {Game} game @param {number | undefined} place */
export function drawList(game, place) {
  const heading = find(root, ".list h2");
  const offers = find(root, ".offers");
  const offer = (/** @type {string} */ command, /** @type {number} */ number, /** @type {string} */ label) =>
    button(
      command,
      { "data-to": number, ...(command === "use" && { "data-repeats": "" }) },
      command === "visit" ? icon(`place-${number}`) : "",
      label,
    );
  const focused = offers.contains(document.activeElement) && document.activeElement;
  const identity = (/** @type {Element} */ one) => `${one.getAttribute("data-do")} ${one.getAttribute("data-to")}`;
  const was = focused && identity(focused);

  heading.textContent = place === undefined ? "Where will you look?" : game.places()[place];
  if (place === undefined) fill(offers, ...game.places().map((name, index) => offer("visit", index, name)));
  else fill(offers, ...game.survey(place)[1].map(({ thing, label }) => offer("use", Number(thing), label)));
  // A button whose words have changed is a new one.
  if (focused && !focused.isConnected)
    (findAll(offers, "button").find((one) => identity(one) === was) ?? heading).focus();
}
