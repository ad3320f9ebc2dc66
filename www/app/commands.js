// What each `data-do` does, given the number in its `data-to` or `data-step`. Features bring commands of their own.
import { findAll } from "../../common/www/dom.js";
import { offerOf } from "../map/offer.js";
import { screenOf } from "./state.js";
import { remember } from "./storage.js";

/** @import { App } from "./app.js" */

/** @type {Record<string, (app: App, number: number) => unknown>} */
export const COMMANDS = {
  play: ({ visit }) => visit.begin(),
  fly: ({ visit }, to) => visit.game.fly(to),
  call: ({ visit }, to) => visit.game.call(to),
  reset: ({ visit }) => visit.game.reset(),
  quit: ({ visit }) => visit.game.quit(),
  playAgain({ visit }) {
    if (!visit.session.leaveDaily()) return visit.game.playAgain();
    visit.keeper.letGo();
    visit.takeHunt();
    return visit.begin();
  },
  home({ visit }) {
    visit.keeper.goHome();
    visit.takeHunt();
  },
  preset({ root, visit }, index) {
    remember("preset", String(findAll(root, "[data-preset]")[index].dataset.preset));
    visit.keeper.goHome();
    visit.takeHunt();
  },
  carryOn({ visit }) {
    // Another tab may have played it on, or finished it, since it was offered.
    const { otherHunt } = visit.keeper;
    if (otherHunt) visit.keeper.resume(otherHunt);
    visit.takeHunt();
    if (otherHunt) visit.begin();
  },

  pick(app, to) {
    const { picking, armed = picking, picked, features } = app.state;
    if (armed) return app.send(armed, to);
    app.cancelChoice({ picked: to === picked || screenOf(app.state) === "ending" ? undefined : to });
    const spoken = [offerOf(app.state)?.spoken, ...Object.values(features).map((feature) => feature.picked?.(app))];
    return spoken.some(Boolean) && app.announce(spoken.filter(Boolean).join(" "));
  },
  point(app, to) {
    const pointed = to || undefined;
    if (pointed !== app.state.pointed) app.update({ pointed });
  },
  cancel: (app) => app.cancelChoice({ dialog: undefined }),

  askReset: (app) => app.cancelChoice({ dialog: "ask-reset" }),
  askQuit(app) {
    const quitScore = app.state.overview.isScoring ? app.visit.session.scoreForQuitting() : undefined;
    app.cancelChoice({ dialog: "ask-quit", quitScore });
  },
  logbook: (app) => app.cancelChoice({ dialog: "logbook" }),
  dismiss: (app) => app.update({ notice: undefined }),
  discard(app) {
    app.visit.keeper.discardUnreadable();
    app.update({ notice: undefined });
  },
};
