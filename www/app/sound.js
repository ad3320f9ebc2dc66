// Synthesised sounds. Each echoes something that is on the screen.
import { DEFEAT, READY, REFUSED, SUCCESS, VICTORY } from "../../common/www/synth.js";

/** @import { Phase, TurnEvent } from "./engine.js" */
/** @import { Tune } from "../../common/www/synth.js" */

/** @type {Tune} */
const BARKING = ["sawtooth", 0.13, 0.45, [760, 820]];
/** @type {Tune} */
const MUSIC = ["square", 0.13, 1, [110, 110, 131, 147]];
/** @type {Partial<Record<TurnEvent | Phase, Tune>>} */
const TUNES = {
  started: READY,
  "not-connected": REFUSED,
  flew: ["triangle", 0.5, 1.9, [140]],
  "startled-dogs": ["sawtooth", 0.09, 0.5, [900, 1000, 1100, 1200]],
  "met-jarnaby": ["square", 0.2, 0.7, [220, 196, 165]],
  "good-call": SUCCESS,
  "wrong-call": ["sine", 0.2, 1, [740, 554]],
  won: VICTORY,
  caught: DEFEAT,
  deported: ["sine", 0.22, 1, [740, 554, 740, 554, 740, 554]],
  "out-of-time": ["sine", 0.4, 1, [659, 523, 587, 392]],
  quit: ["triangle", 0.45, 0.97, [196, 147]],
};

/** @param {import("./engine.js").ShownTurn} turn */
export function tunesOf({ event, status }) {
  if (status.phase !== "playing") return [TUNES[status.phase]];
  return [TUNES[event], status.barking ? BARKING : undefined, status.music ? MUSIC : undefined];
}
