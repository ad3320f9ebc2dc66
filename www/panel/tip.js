// The line under the map. It teaches how to read the clues, and leaves the deduction to the player.

/** @import { PageState } from "../app/state.js" */

/** @param {PageState} state */
export function tipOf(state) {
  const blanks = { villain: state.settings.names.villain, count: state.turn.status.connections?.length ?? 0 };
  return state.words.say(`tip.${topicOf(state)}`, blanks);
}

/** @param {PageState} state */
function topicOf({ turn: { event, status }, overview: { notes }, odds, armed, isThinking }) {
  if (armed) return armed;
  if (isThinking) return "thinking";
  if (status.location === null) return "dazed";
  if (odds) return "odds";
  if (event === "good-call" || event === "startled-dogs") return "dogs-ran";
  if (notes.filter((note) => !note.dogsRan).length > 1) return status.music && !status.barking ? "music" : "compare";
  return status.barking ? "barking" : "silence";
}
