// A set number of hunts: how far the student has come, and their results.

import { fill, find, html, showIf } from "../../common/www/dom.js";
import { activity as sentences } from "../../text/en.json";
import table from "../panel/table.css";
import look from "./activity.css";
import dialogs from "./results.html";
import returning from "./returning.html";

/** @import { App } from "../app/app.js" */
/** @import { ActivityProgress, HuntResult } from "../app/engine.js" */
/** @import { Feature } from "../app/features.js" */
/** @import { PageState } from "../app/state.js" */
/** @import { Words } from "../app/words.js" */

export { sentences };
export const markup = { ".game": dialogs, ".foot": returning };
export const styles = [table, look];

/** @type {Feature["commands"]} */
export const commands = {
  results: (app) => app.cancelChoice({ dialog: "results" }),
  askAgain: (app) => app.cancelChoice({ dialog: "ask-again" }),
  startAgain({ visit }) {
    visit.keeper.startAgain();
    visit.takeHunt();
    visit.begin();
  },
  /** Says if there can be no score. Solving now also saves a wait when the first hunt ends. */
  async check(app) {
    const { visit } = app;
    app.update({ unscored: undefined });
    if (!app.state.overview.activity) return;
    const isSolved = await solved(app);
    if (app.visit !== visit) return;
    const unscored = !isSolved ? "too-large" : visit.game.bestPlay().win === 0 ? "unwinnable" : undefined;
    app.update({ unscored });
    if (unscored) app.notify(note(app.state));
  },
};

/** Solving stops whenever the element takes another hunt, so it is begun again. @param {App} app @returns {Promise<boolean>} */
async function solved(app) {
  const {
    visit,
    visit: { game },
  } = app;
  return (await app.solve()) || (app.visit === visit && visit.game !== game && solved(app));
}

/** @type {Feature["turned"]} */
export const turned = (state) => (state.turn.reveal ? note(state) : undefined);

/** @type {Feature["render"]} */
export const render = (root, state) => {
  const [{ activity, isScoring, turnCount }, { words, quitScore }] = [state.overview, state];
  const hasWork = turnCount > 1 || activity?.results.length;
  showIf(find(root, ".returning"), state.isReturning && activity?.mayStartAgain && hasWork && state.step === undefined);
  if (!activity) return;
  const place = { number: activity.results.length + 1, count: activity.hunts };
  fill(find(root, ".progress"), isScoring ? words.say("activity.progress", place) : words.say("results.title"));
  fill(
    find(root, ".quit-score"),
    quitScore === undefined ? words.say("quit.unscored") : words.say("quit.scores", { score: quitScore }),
  );
  fill(find(root, ".activity-note"), note(state));
  if (state.dialog === "results") drawResults(find(root, ".results"), activity, words);
};

/** @param {PageState} state */
function note({ words, hasBegun, unscored, overview: { activity } }) {
  if (!activity) return "";
  if (unscored) return words.say(`activity.${unscored}`);
  if (!hasBegun && activity.results.length === 0) return words.say("activity.set", { count: activity.hunts });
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
  showIf(
    find(dialog, ".left-out"),
    results.some(({ score }) => score === null),
  );
  showIf(find(dialog, '[data-do="activity.askAgain"]'), mayStartAgain);
}

/** @param {string} name @param {string[]} values */
function row(name, values) {
  return html("tr", {}, html("th", { scope: "row" }, name), ...values.map((value) => html("td", {}, value)));
}

/** @param {HuntResult} result @param {Words} words */
function cells({ phase, moves, score, assisted }, { say }) {
  const ending = phase === "playing" ? "" : say(`outcome.${phase}`);
  return [
    assisted ? say("results.assisted", { ending }) : ending,
    String(moves),
    String(score ?? say("results.not-scored")),
  ];
}
