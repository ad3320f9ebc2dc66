// The coach: odds and their reasons, hints and the review.
import { mistakes, coach as own } from "../../text/en.json";
import tags from "../map/tag.css";
import cardLook from "./card.css";
import card from "./card.html";
import { drawCard, spokenCard } from "./card.js";
import odds from "./odds.css";
import { drawOdds } from "./odds.js";
import review from "./review.css";
import panel from "./review.html";
import { drawReview, reviewPicture, spokenStep } from "./review.js";
import stripes from "./stripes.svg";

/** @import { App } from "../app/app.js" */
/** @import { Feature } from "../app/features.js" */

const HINT_STEPS = 3;

export const sentences = { ...own, ...mistakes };
export const markup = { ".table": panel + card, ".chart": stripes };
export const styles = [tags, cardLook, odds, review];
export const picture = reviewPicture;

/** @type {Feature["commands"]} */
export const commands = {
  odds: (app) => app.cancelChoice({ odds: app.state.odds ? undefined : app.visit.game.odds() }),
  async hint(app) {
    if (!(await isReady(app))) return;
    const hint = app.visit.game.hint();
    if (!hint) return app.notify(app.state.words.say("coach.hopeless"));
    const number = ((app.state.hintStep ?? 0) % HINT_STEPS) + 1;
    const [pointer, isLast] = [app.visit.session.coaching().nudges()[number - 1], number === HINT_STEPS];
    const title = app.state.words.say(isLast ? "hint.step" : "hint.step-more", { number });
    app.update({ hintStep: number, card: { title, pointers: [pointer] }, ...(isLast && { picked: hint.state, hint }) });
    const keys = isLast ? [app.state.words.say(`hint.to-${hint.action}`)] : [];
    app.announce([spokenCard(app.state), ...keys].join(" "));
  },
  async review(app, step) {
    if (!(await isReady(app))) return;
    app.update({ review: app.visit.game.review(), remarks: app.visit.session.coaching().remarks() });
    showStep(app, app.state.review?.steps[step] ? step : 0);
  },
  step: showStep,
  stepBy: (app, change) => showStep(app, (app.state.step ?? 0) + change),
  retry: (app) => app.visit.game.rewind(app.state.step ?? 0),
  leave(app) {
    app.visit.keeper.note("");
    app.cancelChoice({ step: undefined, topic: undefined, ...app.state.earlier?.before });
  },
};

/** @type {Feature["render"]} */
export const render = (root, state) => {
  drawOdds(root, reviewPicture(state)?.odds ?? state.odds, state);
  drawReview(root, state);
  drawCard(root, state);
};

/** Wherever the odds are showing, a picked state gets their reasons. @type {Feature["picked"]} */
export const picked = (app) => {
  const { picked, odds, step, turn, words, earlier } = app.state;
  if (!picked || (!odds && step === undefined)) return undefined;
  const pointers = (earlier?.session ?? app.visit.session).coaching().why(picked, step ?? turn.status.moves);
  app.update({ card: { title: words.name(picked), pointers } });
  return spokenCard(app.state);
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
  if (!app.state.earlier) app.visit.keeper.note(step);
  app.cancelChoice({ step, topic: undefined });
  app.announce(spokenStep(app.state));
  app.run("guide.teach");
}
