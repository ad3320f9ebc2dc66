// The page's own wording. What happened on a turn is worded by the handle.
import { counted } from "./common/www/words.js";
import { STATES } from "./geography.js";

/** @import { Action, Note, Settings, Status, Turn } from "./find_your_dogs.js" */
/** @import { Scene } from "./view.js" */

export const PRESETS = /** @type {const} */ (["classic", "careful", "deadline"]);

export const VERDICTS = {
  playing: "",
  won: "Reunited!",
  caught: "Caught!",
  deported: "Deported!",
  "out-of-time": "Out of time!",
  quit: "Farewell!",
};

/** @param {number} state */
export const nameOf = (state) => STATES[state - 1].name;
/** @param {number} state */
export const abbreviationOf = (state) => STATES[state - 1].abbreviation;
/** @param {number} state */
const placeOf = (state) => nameOf(state).replace(/.* Territory/, "the $&");
/** @param {Action} action @param {number} state */
export const moveName = (action, state) => `${action === "fly" ? "Fly to" : "Call into"} ${nameOf(state)}`;
/** @param {"barking" | "music"} clue @param {boolean} heard */
export const clueName = (clue, heard) => (heard ? clue : `no ${clue}`);

/** Never rounds to a certainty. @param {number} chance */
export function percent(chance, decimals = 0) {
  const least = chance > 0 && chance < 1 ? 10 ** -decimals : 0;
  return `${Math.min(Math.max(chance * 100, least), 100 - least).toFixed(decimals)}%`;
}

/** For each `data-fill`. @param {Settings} settings @param {boolean} shared @returns {Record<string, string>} */
export function blanks({ names, rules }, shared) {
  return {
    headline: shared ? "Someone sent you this hunt." : "Two terriers. One continent.",
    dogs: names.dogs.join(" and "),
    villain: names.villain,
    toWin: counted(rules.callsToWin, "good call"),
    toLose: counted(rules.callsToLose, "wrong call"),
    daze: counted(rules.dazeMoves, "flight"),
    limit: rules.moveLimit ? `You have ${counted(rules.moveLimit, "move")}.` : "",
  };
}

/** Teaches how to read the clues, and leaves the deduction to the player. @param {Scene} scene */
export function tip({ turn: { event, status }, notes, odds, settings: { names } }) {
  if (status.location === null) return `Careful: land on ${names.villain} again while dazed, and you are sent home.`;
  if (odds) return `Paws and red are the chance of the dogs. Notes and stripes are ${names.villain}'s.`;
  if (event === "good-call" || event === "startled-dogs") return "The dogs ran, so old paw stamps fade. Listen afresh.";
  if (notes.filter((note) => !note.dogsRan).length > 1) {
    if (status.music && !status.barking) return `Music: ${names.villain} is one flight away. Choose your landing well.`;
    return "Compare your paw stamps and their routes. Call when only one state fits.";
  }
  const count = status.connections.length;
  if (status.barking) return `Barking means one of ${count}. Pick a state and fly there: listen again before you call.`;
  return "No barking, so the dogs are not one flight away. Fly on, and listen again.";
}

/** @param {Status} status */
export function dazeText({ dazeLeft }) {
  return `Find the dogs! ${counted(dazeLeft, "more flight")} will clear your head.`;
}

/** @param {Turn} turn @param {Settings} settings */
export function revealText({ reveal }, { names }) {
  if (!reveal) return "";
  return `The dogs were in ${placeOf(reveal.dogs)}, and ${names.villain} was in ${placeOf(reveal.jarnaby)}.`;
}

/** @param {Status} status @param {Settings} settings */
export function movesText({ moves }, { rules }) {
  return rules.moveLimit ? `${counted(rules.moveLimit - moves, "move")} left` : counted(moves, "move");
}

/** Par and accuracy follow once the coach has solved the game. @param {Scene} scene */
export function scoreText({ turn: { status }, review }) {
  const par = review ? (review.parWon ? `, par ${review.par}` : ", no par") : "";
  const accuracy = review ? `Accuracy ${review.accuracy}${review.assisted ? ", assisted" : ""}` : "";
  return `${counted(status.moves, "move")}${par}\nCalls: ${status.goodCalls} good, ${status.wrongCalls} wrong\n${accuracy || "\u00a0"}`;
}

/** @param {Note} note */
export function noteText({ barking, music, dogsRan, jarnabyRan }) {
  const age = (/** @type {boolean} */ ran) => (ran ? " (out of date)" : "");
  return `heard ${clueName("barking", barking)}${age(dogsRan)} and ${clueName("music", music)}${age(jarnabyRan)}`;
}

/** A whole turn, for the live region. @param {Turn} turn @param {Settings} settings */
export function spoken(turn, settings) {
  const { message, status } = turn;
  if (turn.reveal) return `${VERDICTS[status.phase]} ${message} ${revealText(turn, settings)}`;
  const moves = `${movesText(status, settings)}.`;
  if (status.location === null) return `${message} You are dazed. ${dazeText(status)} ${moves}`;
  return [
    message,
    // Sorted, because "no barking and music" would sound like neither.
    `You hear ${[clueName("barking", status.barking), clueName("music", status.music)].sort().join(" and ")}.`,
    `You are in ${placeOf(status.location)}, with routes to ${status.connections.map(nameOf).join(", ")}.`,
    `${counted(status.goodCalls, "good call")}, ${counted(status.wrongCalls, "wrong call")}, ${moves}`,
  ].join(" ");
}
