// A slow tune for the lounge, and a sound for each thing that happens.
import { synth } from "../../../common/www/companion/sound.js";
import { READY, SUCCESS, VICTORY } from "../../../common/www/synth.js";

/** @import { Tune } from "../../../common/www/synth.js" */
/** @import { Told } from "./engine.js" */

/** @type {Record<Told["event"], Tune | undefined>} */
const SOUNDS = {
  seen: undefined,
  click: ["square", 0.04, 0.7, [900]],
  found: READY,
  success: SUCCESS,
  failure: ["sawtooth", 0.22, 0.95, [110, 98]],
  escaped: VICTORY,
};
/** In semitones above the A below middle C. Each bar has its bass note first. */
const BARS = [
  [-12, 0, 7, 12, 15, 14, 12, 7, 3],
  [-7, 5, 8, 12, 17, 15, 12, 8, 5],
  [-9, 3, 7, 10, 15, 14, 10, 7, 3],
  [-5, 2, 7, 11, 14, 17, 14, 11, 7],
];
const SECONDS_A_NOTE = 0.4;
const LOUDNESS = 0.05;
let bar = 0;
let timer = 0;

/** @param {Told} told */
export const sound = ({ event }) => synth.perform([SOUNDS[event]]);

/** It is heard only while sound is on. @param {boolean} isPlaying */
export function setMusic(isPlaying) {
  if (isPlaying === Boolean(timer)) return;
  clearInterval(timer);
  timer = isPlaying ? window.setInterval(playBar, 8000 * SECONDS_A_NOTE) : 0;
}

function playBar() {
  const [bass, ...melody] = BARS[bar++ % BARS.length].map((semitones) => 220 * 2 ** (semitones / 12));
  synth.perform([["sine", SECONDS_A_NOTE, 1, melody]], LOUDNESS);
  synth.perform([["triangle", 4 * SECONDS_A_NOTE, 1, [bass, bass]]], LOUDNESS);
}
