// Shows how far an activity has come, and its results.
import { button, find, html, redraw } from "../common/www/dom.js";
import { counted } from "../common/www/words.js";

/** @import { Activity, Result } from "./activity.js" */
/** @import { Turn } from "../find_your_dogs.js" */

/** @param {ParentNode} root @param {Activity} activity @param {Turn} [turn] */
export function drawStanding(root, { hunts, results, isDone, score }, turn) {
  find(root, ".progress").textContent = `Hunt ${results.length + 1} of ${hunts}`;
  const scored = score === undefined ? "" : ` Your score is ${score} out of 100.`;
  const standing = !turn
    ? `You have ${counted(hunts, "hunt")}, scored on your reasoning and not on your luck.`
    : isDone
      ? `All done!${scored} More hunts are just for practice.`
      : `${counted(hunts - results.length, "hunt")} to go.`;
  find(root, ".standing").textContent = standing;
  if (turn?.reveal) find(root, ".announcer").textContent += ` ${standing}`;
}

/** @param {HTMLElement} dialog @param {Activity} activity */
export function drawResults(dialog, { hunts, results, isDone, isFinal, score }) {
  const headings = ["Hunt", "Ending", "Moves", "Accuracy"].map((name) => html("th", { scope: "col" }, name));
  const rows = Array.from({ length: Math.max(hunts, results.length) }, (_, index) =>
    row(String(index + 1), results[index] ? cells(results[index]) : ["to come", "", ""]),
  );
  const total = row(isDone ? "Score" : "So far", ["", "", String(score ?? "–")]);
  const table = html(
    "table",
    {},
    html("thead", {}, html("tr", {}, ...headings)),
    html("tbody", {}, ...rows),
    html("tfoot", {}, total),
  );
  redraw(
    dialog,
    html("h2", {}, "Results"),
    html("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": "Each hunt" }, table),
    html(
      "p",
      {},
      "Your score is your mean accuracy. Each move is judged on what you could know, so guessing costs you even when it works.",
    ),
    html(
      "div",
      { class: "choices" },
      isDone && !isFinal ? button("startAgain", {}, "Clear and start again") : "",
      button("cancel", {}, "Close"),
    ),
  );
}

/** @param {string} name @param {string[]} values */
function row(name, values) {
  return html("tr", {}, html("th", { scope: "row" }, name), ...values.map((value) => html("td", {}, value)));
}

/** @param {Result} result */
function cells({ phase, moves, accuracy, assisted }) {
  return [phase.replaceAll("-", " ") + (assisted ? ", assisted" : ""), String(moves), String(accuracy ?? "not scored")];
}
