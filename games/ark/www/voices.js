// How each animal sounds, and how that is written.
import { READY, REFUSED, SUCCESS } from "../../../common/www/synth.js";

/** @import { Tune } from "../../../common/www/synth.js" */
/** @import { Species } from "./engine.js" */
/** @import { Act } from "./pictures.js" */

/** @type {Record<Species, { cry: string, tune: Tune }>} */
export const VOICES = {
  tiger: { cry: "ROAR!", tune: ["sawtooth", 0.9, 0.45, [150]] },
  wolf: { cry: "Awooo!", tune: ["sine", 0.6, 1.35, [330, 440]] },
  bear: { cry: "Grrrowl!", tune: ["sawtooth", 0.14, 0.85, [75, 80, 85, 78, 68]] },
  bird: { cry: "Squawk!", tune: ["square", 0.18, 1.5, [1100, 1200]] },
  cat: { cry: "Miaow!", tune: ["sawtooth", 0.55, 0.62, [880]] },
  dog: { cry: "Woof!", tune: ["sawtooth", 0.18, 0.45, [380, 400]] },
  horse: { cry: "Neigh!", tune: ["sawtooth", 0.09, 0.88, [900, 940, 820, 760, 660, 560, 440]] },
};

/** Each is pitched to the animal's own voice. @param {Species} species @param {Act} act @returns {Tune[]} */
export function tunesFor(species, act) {
  const voice = VOICES[species].tune;
  const own = (/** @type {number[]} */ ratios) => ratios.map((ratio) => ratio * Math.max(voice[3][0], 160));
  /** @type {Tune} */
  const pounce = ["triangle", 0.4, 2.5, own([1])];
  /** @type {Record<Act, Tune[]>} */
  const tunes = {
    meet: [READY],
    named: [SUCCESS],
    sound: [voice],
    caught: [pounce, SUCCESS],
    missed: [pounce, ["sine", 0.25, 0.3, [620]], REFUSED],
    talk: [["triangle", 0.11, 1.1, own([1, 1.25, 1.1, 1.5, 1.25, 1])]],
    come: [["sine", 0.16, 0.5, own([0.8, 0.6, 0.8, 0.6, 0.8, 0.6])]],
    eat: [["square", 0.12, 0.4, own([0.5, 0.45, 0.5, 0.4])], SUCCESS],
  };
  return tunes[act];
}
