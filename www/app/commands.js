// What each `data-do` does. A few are the page's own business, and all the rest are the session's commands.
import { ASK_COMMANDS } from "../dialogs/ask.js";
import { switchLanguage } from "../dialogs/languages.js";
import { PROGRESS_COMMANDS } from "../dialogs/progress-file.js";
import { offerOf } from "../map/offer.js";
import { PENCIL_COMMANDS } from "../map/pencil.js";
import { spokenCard } from "../screens/card.js";
import { NO_CHOICE } from "./state.js";
import { remember, setupOf } from "./store.js";

/** @import { App } from "./app.js" */
/** Each gets the number in its control's `data-to` or `data-step`. @typedef {Record<string, (app: App, number: number) => unknown>} Commands */

/** @type {Commands} */
const PAGE_COMMANDS = {
  ...ASK_COMMANDS,
  ...PENCIL_COMMANDS,
  ...PROGRESS_COMMANDS,
  pick,
  language: switchLanguage,
  point(app, state) {
    const pointed = state || undefined;
    if (pointed !== app.state.pointed) app.update({ pointed });
  },
  sound(app) {
    const isSoundOn = app.parts.synth.toggle();
    remember("sound", isSoundOn ? "on" : "off");
    app.update({ isSoundOn });
  },
  mendSeed({ root }) {
    const setup = setupOf(root.host);
    const mended = new URLSearchParams(setup.given());
    if (root.host.hasAttribute("lang")) mended.set("lang", String(root.host.getAttribute("lang")));
    mended.set("seed", String(setup.likelierSeed()));
    location.replace(`?${mended}`);
  },
};

/**
 * For the session, "quit" is sent as it is, "show:rules" as `{ show: "rules" }`, and "fly" with 4 as `{ fly: 4 }`.
 * @param {App} app @param {string} command
 */
export function run(app, command, number = Number.NaN) {
  const own = PAGE_COMMANDS[command] ?? app.parts.course?.COMMANDS[command];
  if (own) return own(app, number);
  const [name, argument = number] = command.split(":");
  const sent = /** @type {import("./engine.js").Command} */ (Number.isNaN(argument) ? name : { [name]: argument });
  return app.send(sent, NO_CHOICE);
}

/** @param {App} app @param {number} state */
export function pick(app, state) {
  if (app.catchUp()) return;
  const { armed, pencil, picked, view } = app.state;
  if (armed) run(app, armed, state);
  else if (pencil) app.send({ cross: [pencil, state] });
  else if (view.screen.name === "question" && view.screen.chosen) {
    // The state's routes stand out too, since a finger can't hover. A level draws only the routes that it teaches.
    app.send({ pick: state }, { pointed: view.screen.level ? undefined : state });
  } else {
    app.choose({ picked: state === picked || view.screen.name === "ending" ? undefined : state });
    app.announce(offerOf(app.state)?.spoken, spokenCard(app.state));
  }
}
