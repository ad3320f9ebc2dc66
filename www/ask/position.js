// Makes a question of the position that an element is showing.
import { patiently } from "../../common/www/patience.js";

/** @import { App } from "../app/app.js" */
/** @import { QuestionKind } from "../app/engine.js" */

export const ASKS = /** @type {const} */ (["dogs", "jarnaby", "move", "sure-win"]);

/** The code of the hunt as it stands, or in the review as it stood before that move. @param {App} app */
export function positionOf({ engine, visit, state: { step } }) {
  const game = engine.Game.load(visit.game.save());
  if (step !== undefined) game.rewind(step);
  return game.save();
}

/** The settings that ask it, or else why it can't be asked. @param {App} app @param {string} save @param {QuestionKind} ask */
export async function questionOn({ engine, state: { words } }, save, ask) {
  const setup = new engine.Setup(Object.entries({ save, ask }));
  const sheet = await patiently(() => setup.question(""));
  return typeof sheet === "object" ? new URLSearchParams({ save: sheet.save, ask }) : words.say(`unaskable.${sheet}`);
}
