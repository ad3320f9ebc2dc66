// The coach: odds, hints and the review.
import { coach as sentences } from "../../text/en.json";
import tags from "../map/tag.css";
import bubble from "./hint.css";
import odds from "./odds.css";
import { drawOdds } from "./odds.js";
import review from "./review.css";
import panel from "./review.html";
import { drawReview, reviewPicture, spokenStep } from "./review.js";
import stripes from "./stripes.svg";

/** @import { App } from "../app/app.js" */
/** @import { Feature } from "../app/features.js" */

export { sentences };
export const markup = { ".table": panel, ".chart": stripes };
export const styles = [tags, bubble, odds, review];
export const picture = reviewPicture;

/** @type {Feature["commands"]} */
export const commands = {
  odds: (app) => app.cancelChoice({ odds: app.state.odds ? undefined : app.visit.game.odds() }),
  async hint(app) {
    if (!(await isReady(app))) return;
    const hint = app.visit.game.hint();
    if (!hint) return app.notify(app.state.words.say("coach.hopeless"));
    app.update({ picked: hint.state, hint });
    app.announce(hint.reason);
  },
  async review(app, step) {
    if (!(await isReady(app))) return;
    app.update({ review: app.visit.game.review() });
    showStep(app, step || 0);
  },
  step: showStep,
  stepBy: (app, change) => showStep(app, (app.state.step ?? 0) + change),
  retry: (app) => app.visit.game.rewind(app.state.step ?? 0),
  leave(app) {
    app.visit.keeper.note("");
    app.update({ step: undefined });
  },
};

/** @type {Feature["render"]} */
export const render = (root, state) => {
  drawOdds(root, reviewPicture(state)?.odds ?? state.odds, state);
  drawReview(root, state);
};

/** False if the game is too large, or if the player has moved on in the meantime. @param {App} app */
async function isReady(app) {
  const { turn, words } = app.state;
  app.update({ isThinking: true });
  const isSolved = await app.solve();
  if (app.state.turn !== turn) return false;
  app.cancelChoice();
  if (!isSolved) app.notify(`${words.say("coach.too-large")} ${words.say("coach.odds-work")}`);
  return isSolved;
}

/** @param {App} app @param {number} step */
function showStep(app, step) {
  if (!app.state.review?.steps[step]) return;
  app.visit.keeper.note(step);
  app.update({ step });
  app.announce(spokenStep(app.state));
}
