// A set number of hunts: how far the student has come, and their results.

import { fill, find, html, showIf } from "../../common/www/dom.js";
import { activity as sentences } from "../../text/en.json";
import look from "./activity.css";
import dialog from "./results.html";

/** @import { ActivityProgress, HuntResult } from "../app/engine.js" */
/** @import { Feature } from "../app/features.js" */
/** @import { PageState } from "../app/state.js" */
/** @import { Words } from "../app/words.js" */

export { sentences };
export const markup = { ".game": dialog };
export const styles = [look];

/** @type {Feature["commands"]} */
export const commands = {
  results: (app) => app.cancelChoice({ dialog: "results" }),
  startAgain({ visit }) {
    visit.session.startAgain();
    visit.takeNewHunt();
    visit.begin();
  },
};

/** @type {Feature["turned"]} */
export const turned = (state) => (state.turn.reveal ? note(state) : undefined);

/** @type {Feature["render"]} */
export const render = (root, state) => {
  const [{ activity }, { words }] = [state.overview, state];
  if (!activity) return;
  fill(
    find(root, ".progress"),
    words.say("activity.progress", { number: activity.results.length + 1, count: activity.hunts }),
  );
  fill(find(root, ".activity-note"), note(state));
  if (state.dialog === "results") drawResults(find(root, ".results"), activity, words);
};

/** @param {PageState} state */
function note({ words, hasBegun, overview: { activity } }) {
  if (!activity) return "";
  if (!hasBegun) return words.say("activity.set", { count: activity.hunts });
  if (activity.toGo > 0) return words.say("activity.to-go", { count: activity.toGo });
  return activity.score === null
    ? words.say("activity.unscored")
    : words.say("activity.scored", { score: activity.score });
}

/** @param {HTMLElement} dialog @param {ActivityProgress} activity @param {Words} words */
function drawResults(dialog, { results, toGo, score, mayStartAgain }, words) {
  const hunts = [
    ...results.map((result) => cells(result, words)),
    ...Array(toGo).fill([words.say("results.to-come"), "", ""]),
  ];
  fill(find(dialog, "tbody"), ...hunts.map((cells, index) => row(String(index + 1), cells)));
  fill(
    find(dialog, "tfoot"),
    row(words.say(toGo > 0 ? "results.so-far" : "results.score"), ["", "", String(score ?? "–")]),
  );
  showIf(find(dialog, '[data-do="activity.startAgain"]'), mayStartAgain);
}

/** @param {string} name @param {string[]} values */
function row(name, values) {
  return html("tr", {}, html("th", { scope: "row" }, name), ...values.map((value) => html("td", {}, value)));
}

/** @param {HuntResult} result @param {Words} words */
function cells({ phase, moves, accuracy, assisted }, { say }) {
  const ending = phase === "playing" ? "" : say(`outcome.${phase}`);
  return [
    assisted ? say("results.assisted", { ending }) : ending,
    String(moves),
    String(accuracy ?? say("results.not-scored")),
  ];
}
