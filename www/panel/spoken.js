// A whole turn in words, for the live region, and the parts of it that the panel shows too.

/** @import { PageState } from "../app/state.js" */

/** @param {PageState} state */
export function spokenTurn(state) {
  const { words, turn } = state;
  const [{ say }, { message, status }, moves] = [words, turn, movesText(state)];
  if (turn.reveal) return [verdictText(state), message, revealText(state)].join(" ");
  if (status.location === null) {
    return [
      message,
      say("status.dazed"),
      say("status.daze", { count: status.dazeLeft }),
      say("status.moves", { moves }),
    ].join(" ");
  }
  const heard = status.barking ? (status.music ? "both" : "barking") : status.music ? "music" : "neither";
  const good = say("count.good-calls", { count: status.goodCalls });
  const wrong = say("count.wrong-calls", { count: status.wrongCalls });
  return [
    message,
    say(`status.hear-${heard}`, { barking: say("clue.barking"), music: say("clue.music") }),
    say("status.where", {
      place: words.place(status.location),
      routes: words.list(status.connections.map(words.name)),
    }),
    say("status.tallies", { good, wrong, moves }),
  ].join(" ");
}

/** @param {PageState} state */
export function movesText({ words, overview: { movesLeft }, turn }) {
  return movesLeft === null ? words.moves(turn.status.moves) : words.say("count.moves-left", { count: movesLeft });
}

/** @param {PageState} state */
export function verdictText({ words, turn: { status } }) {
  return status.phase === "playing" ? "" : words.say(`ending.${status.phase}`);
}

/** @param {PageState} state */
export function revealText({ words, settings, turn: { reveal } }) {
  if (!reveal) return "";
  const [dogs, jarnaby] = [reveal.dogs, reveal.jarnaby].map(words.place);
  return words.say("ending.reveal", { dogs, jarnaby, villain: settings.names.villain });
}
