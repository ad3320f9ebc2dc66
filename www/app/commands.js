// What each `data-do` does. Features bring commands of their own.
import { offerOf } from "../map/offer.js";

/** @import { App } from "./app.js" */

const PRESETS = ["classic", "careful", "deadline"];

/** @type {Record<string, (app: App, number: number) => unknown>} */
export const COMMANDS = {
  play: ({ hunts }) => hunts.begin(),
  fly: ({ hunts }, state) => hunts.game.fly(state),
  call: ({ hunts }, state) => hunts.game.call(state),
  reset: ({ hunts }) => hunts.game.reset(),
  quit: ({ hunts }) => hunts.game.quit(),
  playAgain({ hunts }) {
    if (!hunts.session.leaveDaily()) return hunts.game.playAgain();
    hunts.takeNewHunt();
    return hunts.begin();
  },
  home: (app) => choose(app, app.state.settings.preset),
  preset: (app, index) => choose(app, PRESETS[index]),

  pick(app, state) {
    const { armed, picked, turn } = app.state;
    if (armed) return app.send(armed, state);
    app.cancelChoice({ picked: state === picked || turn.reveal ? undefined : state });
    const { spoken } = offerOf(app.state) ?? {};
    return spoken && app.announce(spoken);
  },
  point(app, state) {
    const pointed = state || undefined;
    if (pointed !== app.state.pointed) app.update({ pointed });
  },
  cancel: (app) => app.cancelChoice({ dialog: undefined }),

  askReset: (app) => app.cancelChoice({ dialog: "ask-reset" }),
  askQuit: (app) => app.cancelChoice({ dialog: "ask-quit" }),
  logbook: (app) => app.cancelChoice({ dialog: "logbook" }),
  dismiss: (app) => app.update({ notice: undefined }),
  discard(app) {
    app.hunts.discardUnreadable();
    app.update({ notice: undefined });
  },
};

/** @param {App} app @param {string} preset */
function choose({ hunts }, preset) {
  hunts.session.choose(preset);
  hunts.takeNewHunt();
}
