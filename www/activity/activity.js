// A set number of hunts or questions: how far the student has come, and their results.

import { fill, find, showIf } from "../../common/www/dom.js";
import fields from "../../common/www/fields.css";
import { mistakes, activity as own } from "../../text/en.json";
import table from "../panel/table.css";
import look from "./activity.css";
import ending from "./ending.html";
import { forgetName, handInCommands, storedName } from "./hand-in.js";
import { lookBack } from "./look-back.js";
import print from "./print.css";
import dialogs from "./results.html";
import { drawResults, showResults } from "./results.js";
import returning from "./returning.html";

/** @import { App } from "../app/app.js" */
/** @import { Feature } from "../app/features.js" */
/** @import { PageState } from "../app/state.js" */

export const sentences = { ...own, ...mistakes };
export const markup = { ".game": dialogs, ".foot": ending + returning };
export const styles = [fields, table, look, print];

/** @type {Feature["commands"]} */
export const commands = {
  ...handInCommands,
  results: showResults,
  review: (app, index) => (app.state.sheet ? app.send("quiz.show", index) : lookBack(app, index)),
  askAgain: (app) => app.cancelChoice({ dialog: "ask-again" }),
  startAgain(app) {
    forgetName(app);
    if (app.state.sheet) return app.send("quiz.startAgain");
    app.visit.keeper.startAgain();
    app.visit.takeHunt();
    return app.visit.begin();
  },
  /** Says if there can be no score. Solving now also saves a wait when the first hunt ends. */
  async check(app) {
    const { visit } = app;
    app.update({ unscored: undefined, results: { items: [], name: storedName(app) } });
    if (!app.state.overview.activity || app.state.sheet) return;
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

/** At a shared computer, it tells the next student whose work this is. @type {Feature["caption"]} */
export const caption = ({ isReturning, results, words, overview: { activity } }) =>
  isReturning && activity?.mayStartAgain && results?.name
    ? words.say("afresh.whose", { name: results.name })
    : undefined;

/** @type {Feature["turned"]} */
export const turned = (state) => (state.turn.reveal ? note(state) : undefined);

/** @type {Feature["render"]} */
export const render = (root, state) => {
  const [{ activity, isScoring, turnCount }, { words, quitScore }] = [state.overview, state];
  const hasWork = (turnCount > 1 && !state.sheet) || activity?.results.length;
  showIf(find(root, ".returning"), state.isReturning && activity?.mayStartAgain && hasWork && state.step === undefined);
  drawWayOn(root, state);
  if (!activity) return;
  const place = { number: activity.results.length + 1, count: activity.hunts };
  fill(find(root, ".progress"), isScoring ? words.say("activity.progress", place) : words.say("results.title"));
  fill(
    find(root, ".quit-score"),
    quitScore === undefined ? words.say("quit.unscored") : words.say("quit.scores", { score: quitScore }),
  );
  fill(find(root, ".activity-note"), note(state));
  if (state.dialog === "results") drawResults(find(root, ".results"), state);
};

/** An ending leads to the next hunt, and the last one to handing in, unless a gradebook has it all. @param {ShadowRoot} root @param {PageState} state */
function drawWayOn(root, { words, dialog, overview: { activity, isScoring } }) {
  const [again, isDue] = [find(root, ".ending [data-do=playAgain]"), activity?.mayStartAgain && !isScoring];
  fill(again, words.say(isScoring ? "activity.next" : "ending.again"));
  again.classList.toggle("primary", !isDue);
  showIf(find(root, ".due button"), isDue && !dialog);
}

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
