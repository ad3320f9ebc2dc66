// Synthesised sounds. Each echoes something that is on the screen.

/** @import { Phase, Turn, TurnEvent } from "./find_your_dogs.js" */
/** A wave, the seconds that a note lasts, how far its pitch slides, and the pitches in Hz. */
/** @typedef {[OscillatorType, number, number, number[]]} Tune */

/** @type {Tune} */
const BARKING = ["sawtooth", 0.13, 0.45, [760, 820]];
/** @type {Tune} */
const MUSIC = ["square", 0.13, 1, [110, 110, 131, 147]];
/** @type {Partial<Record<TurnEvent | Phase, Tune>>} */
const TUNES = {
  started: ["triangle", 0.12, 1, [392, 523]],
  "not-connected": ["triangle", 0.15, 0.9, [150]],
  flew: ["triangle", 0.5, 1.9, [140]],
  "startled-dogs": ["sawtooth", 0.09, 0.5, [900, 1000, 1100, 1200]],
  "met-jarnaby": ["square", 0.2, 0.7, [220, 196, 165]],
  "good-call": ["triangle", 0.12, 1, [523, 659, 784]],
  "wrong-call": ["sine", 0.2, 1, [740, 554]],
  won: ["triangle", 0.15, 1, [523, 659, 784, 1047, 784, 1047]],
  caught: ["square", 0.3, 0.9, [196, 185, 175, 147]],
  deported: ["sine", 0.22, 1, [740, 554, 740, 554, 740, 554]],
  "out-of-time": ["sine", 0.4, 1, [659, 523, 587, 392]],
  quit: ["triangle", 0.45, 0.97, [196, 147]],
};

export class Sound {
  /** There only while sound is on. @type {AudioContext | undefined} */
  #audio;

  /** Returns whether sound is now on. */
  toggle() {
    this.#audio?.close();
    this.#audio = this.#audio ? undefined : new AudioContext();
    this.#perform([TUNES.started]);
    return Boolean(this.#audio);
  }

  /** @param {Turn} turn */
  play({ event, status, reveal }) {
    if (reveal) this.#perform([TUNES[status.phase]]);
    else this.#perform([TUNES[event], status.barking ? BARKING : undefined, status.music ? MUSIC : undefined]);
  }

  /** @param {(Tune | undefined)[]} tunes */
  #perform(tunes) {
    const audio = this.#audio;
    if (!audio) return;
    // Safari leaves it suspended if the click that asked for sound had to wait for this file.
    if (audio.state === "suspended") audio.resume().catch(() => undefined);
    let start = audio.currentTime;
    for (const [type, length, slide, pitches] of tunes.filter((tune) => tune !== undefined)) {
      for (const pitch of pitches) {
        const [voice, volume] = [new OscillatorNode(audio, { type }), new GainNode(audio)];
        voice.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(pitch * slide, start + length);
        volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.12, start + 0.015);
        volume.gain.exponentialRampToValueAtTime(0.005, start + length);
        voice.connect(volume).connect(audio.destination);
        voice.start(start);
        start += length;
        voice.stop(start);
      }
      start += 0.15;
    }
  }
}
