// A set number of hunts, scored together. `docs/saves.md` gives its stored form.
import { drawResults, drawStanding } from "./standing.js";

/** @import { Game, Phase, Turn } from "../find_your_dogs.js" */
/** With no accuracy, a hunt is left out of the score. @typedef {{ phase: Phase, moves: number, accuracy?: number, assisted: boolean }} Result */

const VERSION = 1;
/** With the longest save, that still fits SCORM's 4,096 characters. */
const MOST_HUNTS = 50;
const RESULT = /^(won|caught|deported|out-of-time|quit)\.(\d{1,3})\.(100|\d\d?)?(\.a)?$/;

/** @param {string} text */
export function numberOfHunts(text) {
  const hunts = /^\d+$/.test(text) ? Number(text) : 0;
  if (hunts < 1 || hunts > MOST_HUNTS) throw new Error(`Expected a whole number from 1 to ${MOST_HUNTS}.`);
  return hunts;
}

export class Activity {
  /** @type {Result[]} */
  results = [];

  /** @param {string} hunts @param {boolean} isFinal Whether it can be done only once. */
  constructor(hunts, isFinal) {
    this.hunts = numberOfHunts(hunts);
    this.isFinal = isFinal;
  }

  get isDone() {
    return this.results.length >= this.hunts;
  }

  /** The mean accuracy. Hunts still to play count as 0, so it never falls. */
  get score() {
    const scored = this.results.flatMap(({ accuracy }) => accuracy ?? []);
    const toPlay = Math.max(this.hunts - this.results.length, 0);
    if (scored.length === 0) return undefined;
    return Math.round(scored.reduce((sum, accuracy) => sum + accuracy) / (scored.length + toPlay));
  }

  /** Counts a hunt that has just ended. @param {Game} game */
  record(game) {
    const { phase, moves } = game.turn().status;
    if (phase === "playing" || this.isDone) return;
    const review = game.think(Infinity) === "ready" ? game.review() : undefined;
    // A deal that nobody could have won says nothing about the player.
    const accuracy = review?.steps[0]?.grade === null ? undefined : review?.accuracy;
    this.results.push({ phase, moves, accuracy, assisted: Boolean(review?.assisted) });
  }

  refuseUntilDone() {
    if (!this.isDone) throw new Error("A hunt can't be tried again until all the set hunts are done.");
  }

  clear() {
    if (!this.isFinal) this.results = [];
  }

  /** @param {string} code The current hunt's. */
  stored(code) {
    const results = this.results.map(
      ({ phase, moves, accuracy, assisted }) => `${phase}.${moves}.${accuracy ?? ""}${assisted ? ".a" : ""}`,
    );
    return [`fyda${VERSION}`, ...results, code].join(":");
  }

  /** Takes up all of a stored record, or none. @param {string} stored @param {(code: string) => Game} load */
  resume(stored, load) {
    const [format, ...parts] = stored.trim().split(":");
    const version = Number(/^fyda(\d+)$/.exec(format)?.[1]);
    if (version > VERSION) throw new Error("The save is from a later version of Find Your Dogs.");
    if (!version && parts.length > 0) throw new Error("The save is not from Find Your Dogs.");
    const results = parts.slice(0, -1).map((result) => RESULT.exec(result));
    const code = parts.at(-1);
    if (!code?.startsWith("fyd") || !results.every((result) => result !== null)) {
      throw new Error("The save is cut short or damaged.");
    }
    const game = load(code);
    this.results = results.map(([, phase, moves, accuracy, assisted]) => ({
      phase: /** @type {Phase} */ (phase),
      moves: Number(moves),
      accuracy: accuracy ? Number(accuracy) : undefined,
      assisted: Boolean(assisted),
    }));
    return game;
  }

  /** @param {ParentNode} root @param {Turn} [turn] Missing on the start screen. */
  draw(root, turn) {
    drawStanding(root, this, turn);
  }

  /** @param {HTMLElement} dialog */
  drawResults(dialog) {
    drawResults(dialog, this);
  }
}
