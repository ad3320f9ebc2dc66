// Synthesised sound, which starts muted.

/** A wave, the seconds that a note lasts, how far its pitch slides, and the pitches in Hz. */
/** @typedef {[OscillatorType, number, number, number[]]} Tune */

/** @type {Tune} */
export const READY = ["triangle", 0.12, 1, [392, 523]];
/** @type {Tune} */
export const REFUSED = ["triangle", 0.15, 0.9, [150]];
/** @type {Tune} */
export const SUCCESS = ["triangle", 0.12, 1, [523, 659, 784]];
/** @type {Tune} */
export const VICTORY = ["triangle", 0.15, 1, [523, 659, 784, 1047, 784, 1047]];
/** @type {Tune} */
export const DEFEAT = ["square", 0.3, 0.9, [196, 185, 175, 147]];

export class Synth {
  /** @type {AudioContext | undefined} */
  #audio;
  isOn = false;

  /** Returns whether sound is now on. */
  toggle() {
    this.#audio?.close();
    this.#audio = undefined;
    this.isOn = !this.isOn;
    this.perform([READY]);
    return this.isOn;
  }

  /** One after another. @param {(Tune | undefined)[]} tunes */
  perform(tunes, loudness = 0.12) {
    // Before the first click or key, a browser would hold the notes back and play them late.
    if (!this.isOn || !navigator.userActivation.hasBeenActive) return;
    this.#audio ??= new AudioContext();
    const audio = this.#audio;
    // Safari suspends it, as after a phone call.
    if (audio.state === "suspended") audio.resume().catch(() => undefined);
    let start = audio.currentTime;
    for (const [type, length, slide, pitches] of tunes.filter((tune) => tune !== undefined)) {
      for (const pitch of pitches) {
        const voice = new OscillatorNode(audio, { type });
        const volume = new GainNode(audio);
        voice.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(pitch * slide, start + length);
        volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(loudness, start + 0.015);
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
