// An activity of questions: puzzles, or a chapter of the flight school.
import { messageOf } from "../../common/www/errors.js";
import { patiently } from "../../common/www/patience.js";
import { quiz as sentences } from "../../text/en.json";
import { Paper } from "./paper.js";
import results from "./results.html";

/** @import { App } from "../app/app.js" */
/** @import { Feature } from "../app/features.js" */

export { sentences };
export const markup = { ".bar": results };

/** @type {Feature["pose"]} */
export const pose = async (app, setup, store) => {
  const { say } = app.state.words;
  const loaded = await Promise.all([app.load("activity"), app.load("question")]);
  if (loaded.includes(false)) throw new Error(say("notice.no-question"));
  const open = (/** @type {string | undefined} */ record) => patiently(() => setup.quiz(record, 0, ""));
  /** @type {string | undefined} */
  let problem;
  const progress = await open(store.lines().at(-1)).catch((error) => {
    problem = say("quiz.unreadable", { cause: messageOf(error) });
    return open(undefined);
  });
  // The hunt that opens instead says what is wrong with the settings.
  return progress ? /** @type {never} */ (await new Paper(app, setup, store, progress, problem).ready()) : "";
};

/** @param {App} app */
const paper = (app) => /** @type {Paper} */ (/** @type {unknown} */ (app.visit));

/** @type {Feature["commands"]} */
export const commands = {
  show: (app, index) => paper(app).show(index),
  startAgain: (app) => paper(app).startAgain(),
};
