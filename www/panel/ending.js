// The panel once a hunt is over.
import { art, fill, find } from "../../common/www/dom.js";
import { revealText, verdictText } from "./spoken.js";

/** @import { PageState } from "../app/state.js" */

/** @param {ParentNode} root @param {PageState} state */
export function drawEnding(root, state) {
  const ending = find(root, ".ending");
  fill(find(ending, ".scene"), art(`scene-${state.turn.status.phase}`));
  fill(find(ending, "h2"), verdictText(state));
  fill(find(ending, ".score"), scoreLines(state).join("\n"));
  fill(find(ending, ".message"), state.words.told(state.turn.message));
  fill(find(ending, ".reveal"), revealText(state));
}

/** Par and the score follow once the coach has solved the game. A blank line holds their place. @param {PageState} state */
function scoreLines({ words, turn: { status }, review }) {
  const moves = words.moves(status.moves);
  const calls = words.say("score.calls", { good: Number(status.goodCalls), wrong: Number(status.wrongCalls) });
  if (!review) return [moves, calls, "\u00a0"];
  const { par, parWon, score, assisted } = review;
  return [
    words.say(parWon ? "score.par" : "score.no-par", { moves, par }),
    calls,
    words.say(assisted ? "score.assisted" : "score.plain", { score }),
  ];
}
