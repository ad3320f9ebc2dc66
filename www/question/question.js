// A question on a position: a teacher's, a puzzle, or a level of the flight school.
import { patiently } from "../../common/www/patience.js";
import { asks, levels, question as own } from "../../text/en.json";
import home from "./home.html";
import { drawNote, earlierClue } from "./level.js";
import mapLook from "./map.css";
import { drawAnswers } from "./map.js";
import panelLook from "./panel.css";
import panel from "./panel.html";
import { drawPanel } from "./panel.js";
import scenes from "./scenes.svg";
import { Sitting } from "./sitting.js";
import wideLook from "./wide.css";

/** @import { App } from "../app/app.js" */
/** @import { Feature } from "../app/features.js" */

export { picture } from "./map.js";
export const sentences = { ...own, ...asks, ...levels };
export const markup = {
  ".game": scenes,
  ".table": panel,
  ".bar": home,
  ".routes": '<g class="answers"></g>',
  ".map": '<p class="note" aria-hidden="true" hidden></p>',
};
export const styles = [mapLook, panelLook, wideLook];

/** @type {Feature["pose"]} */
export const pose = async (app, setup) => {
  // The coach's card and arcs explain an answer, and the endings lend their scenery.
  const [sheet, hasCoach] = await Promise.all([
    patiently(() => setup.question("")),
    app.load("coach"),
    app.load("endings"),
  ]);
  const { say } = app.state.words;
  if (!hasCoach) throw new Error(say("notice.no-question"));
  if (typeof sheet === "object") return /** @type {never} */ (new Sitting(app, setup, sheet));
  // The hunt that opens instead says what is wrong with the save.
  return sheet === "bad-save" ? "" : `${say(`unaskable.${sheet}`)} ${say("question.instead")}`;
};

/** @param {App} app */
const sitting = (app) => /** @type {Sitting} */ (/** @type {unknown} */ (app.visit));

/** @type {Feature["commands"]} */
export const commands = {
  pick: (app, state) => sitting(app).pick(state),
  check: (app) => sitting(app).check(),
  again: (app) => sitting(app).open(),
  hint: (app) => sitting(app).hint(),
  next: (app) => app.state.series?.next(),
  leave: () => location.assign(location.pathname),
};

/** @type {Feature["render"]} */
export const render = (root, state) => {
  drawPanel(root, state);
  drawAnswers(root, state);
  drawNote(root, state);
};

/** @type {Feature["caption"]} */
export const caption = ({ sheet, series, words }) => sheet && series?.caption(words);

/** @type {Feature["tip"]} */
export const tip = ({ sheet, armed, words, working, odds, settings }) => {
  if (!sheet) return undefined;
  const [{ say }, { villain }, earlier] = [words, settings.names, earlierClue(sheet)];
  if (armed === "fly" || armed === "call") return say(`tip.${armed}`);
  if (odds) return say("guide.odds", { villain });
  if (sheet.marking) return "states" in sheet.marking.detail ? say("guide.pick-why") : undefined;
  if (working?.hint) return say(`guide.drawn-${working.hint.action}`, { state: words.code(working.hint.state) });
  if (sheet.plan && !sheet.level) return say("guide.sure-win", { villain });
  const how = say(sheet.ask === "dogs" || sheet.ask === "jarnaby" ? "guide.pick-states" : "guide.pick-move");
  return earlier ? `${say("guide.earlier", { state: words.code(earlier) })} ${how}` : how;
};
