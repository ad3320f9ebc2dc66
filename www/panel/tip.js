// The line under the map. It teaches how to read the clues, and leaves the deduction to the player.

/** @import { PageState } from "../app/state.js" */

/** @param {PageState} state */
export function tipOf(state) {
  const untried = state.turn.status.connections?.filter((one) => !state.overview.missed.includes(one));
  return state.words.say(`tip.${topicOf(state)}`, {
    villain: state.settings.names.villain,
    count: untried?.length ?? 0,
  });
}

/** @param {PageState} state */
function topicOf({ turn: { event, status }, overview: { notes, movesLeft }, settings, odds, armed, isThinking }) {
  if (armed === "fly" || armed === "call") return armed;
  if (isThinking) return "thinking";
  if (status.location === null) return "dazed";
  if (odds) return "odds";
  if (movesLeft === settings.rules.callsToWin - status.goodCalls) return "must-call";
  if (event === "good-call" || event === "startled-dogs") return "dogs-ran";
  if (notes.filter((note) => !note.dogsRan).length < 2) return status.barking ? "barking" : "silence";
  if (status.music && !status.barking) return "music";
  return status.wrongCalls + 1 < settings.rules.callsToLose ? "compare-or-guess" : "compare";
}
