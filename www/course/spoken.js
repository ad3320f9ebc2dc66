// A question in words, for the live region.
import { CLUE_OF } from "../map/stamp.js";
import { spokenPlace } from "../screens/hunt.js";

/** @import { LogLine, QuestionScreen } from "../app/engine.js" */
/** @import { PageState } from "../app/state.js" */
/** @import { Words } from "../app/words.js" */

/** Its marking, or else its last flight, or else all of it. @param {QuestionScreen} screen @param {PageState} state @param {boolean} isFlight */
export function spokenQuestion(screen, { words, view }, isFlight) {
  const { say, format } = words;
  const { marking, level, drawn } = screen;
  const joined = (/** @type {Parameters<Words["join"]>[0]} */ ...sentences) => words.join(sentences);
  if (marking) {
    const lines = marking.lines.flatMap(({ lead, text }) => (lead ? [lead, text] : [text]));
    return [marking.verdict, ...lines].map(format).join(" ");
  }
  const { location, connections, dogs } = view.map;
  const log = screen.log.map((line) => joined(format(line.text), spokenClues(line, screen, words)));
  const where = joined(
    location && spokenPlace(location, connections ?? [], words),
    dogs && say("question.seen", { place: words.place(dogs) }),
  );
  if (isFlight) {
    const left = screen.isAstray ? format(screen.task) : say("facts.moves", { count: Number(screen.movesLeft) });
    return joined(log.at(-1), where, left);
  }
  return joined(
    format(screen.title).replace(/[.?!]?$/, (stop) => stop || "."),
    screen.line,
    ...log,
    where,
    level?.note && say("question.note", { state: words.name(level.note.state), note: format(level.note.text) }),
    ...[screen.task, ...screen.facts].map(format),
    screen.kind === "sure-win" && !level && say("guide.sure-win", { villain: view.names.villain }),
    drawn && say("question.hint", { move: words.move(drawn) }),
  );
}

/** @param {LogLine} line @param {QuestionScreen} screen @param {Words} words */
export function spokenClues({ heard }, screen, words) {
  if (!heard) return words.say("clues.dazed");
  const clues = screen.clues.map((who) => words.clue(CLUE_OF[who], heard[CLUE_OF[who]]));
  return clues.length > 0 ? words.say("clues.heard", { clues: words.list(clues) }) : "";
}
