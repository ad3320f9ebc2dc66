// Reviews an activity's earlier hunt, while the current one waits untouched.

/** @import { App } from "../app/app.js" */
/** @import { PageState } from "../app/state.js" */
/** @typedef {{ session: import("../app/engine.js").Session, before: Partial<PageState> }} Earlier */

/** @param {App} app @param {number} index */
export async function lookBack(app, index) {
  const [{ Session, Setup }, { results, words }] = [app.engine, app.state];
  const session = new Session(new Setup([...new URLSearchParams(String(results?.items[index].review))]), false);
  const game = session.game();
  const [isSolved, hasCoach] = await Promise.all([app.solve(game), app.load("coach")]);
  if (app.state.dialog !== "results") return;
  if (!isSolved || !hasCoach) {
    app.cancelChoice({ dialog: undefined });
    app.notify(words.say(hasCoach ? "coach.too-large" : "notice.not-loaded"));
    return;
  }
  const { turn, log, review, remarks, settings, hasBegun, odds, marks } = app.state;
  const before = { turn, log, review, remarks, settings, hasBegun, odds, marks, earlier: undefined, dialog: "results" };
  app.cancelChoice({
    earlier: { session, before },
    turn: game.turn(),
    log: game.log(),
    review: game.review(),
    remarks: session.coaching().remarks(),
    settings: game.settings(),
    hasBegun: true,
    odds: undefined,
    marks: undefined,
    dialog: undefined,
    step: 0,
  });
  app.send("coach.step", 0);
}
