// What a level of the flight school adds to a question: its words, its note on the map, and only the clues taught so far.
import { fill, find, showIf, svg } from "../../common/www/dom.js";
import { STATES } from "../map/geography.js";
import { CLUES } from "../map/stamp.js";

/** @import { Level, QuestionState } from "../app/engine.js" */
/** @import { PageState } from "../app/state.js" */

const FIRST_CHAPTER_WITH = { barking: 2, music: 4 };
const LEVELS_WITH_ANSWERS = 2;
const CHAPTERS_WITH_TWO_CLUES = [3, 4];
const CHAPTER_WITH_ODDS = 5;
/** Where a note's tail starts, in each of the two stretches of sea that no route crosses. */
const BERTHS = { south: [190, 475], north: [540, 95] };
const SOUTHERN = [1, 3, 7, 8];
const TAIL_WIDTH = 16;
/** From the middle of a marker. */
const TAIL_GAP = 34;

/** @param {QuestionState} sheet */
export const cluesOf = ({ level }) => CLUES.filter((clue) => !level || level.chapter >= FIRST_CHAPTER_WITH[clue]);

/** @param {QuestionState} sheet */
export const drawnMove = ({ level, plan }) => (level && level.number <= LEVELS_WITH_ANSWERS && plan?.next) || undefined;

/** The state of an older clue whose routes are drawn too. @param {QuestionState} sheet */
export function earlierClue({ level, notes, location, plan }) {
  if (!level || !CHAPTERS_WITH_TWO_CLUES.includes(level.chapter) || plan?.played.length) return undefined;
  return notes.find(({ state, jarnabyRan }) => state !== location && !jarnabyRan)?.state;
}

/** Gambles are taught with the odds on, and a marked move shows where its percentages come from. @param {QuestionState} sheet */
export const showsOdds = ({ ask, level, marking }) =>
  ask === "move" && Boolean(marking || level?.chapter === CHAPTER_WITH_ODDS);

/** @param {Level} level @param {"title" | "note" | "moral"} part */
export const levelKey = ({ number }, part) => /** @type {import("../app/words.js").Key} */ (`level.${number}.${part}`);

/** The level whose note is showing, which it does until the first move or answer. @param {PageState} state */
export const noted = ({ sheet }) => (sheet && !sheet.marking && !sheet.plan?.played.length && sheet.level) || undefined;

/** @param {ParentNode} root @param {PageState} state */
export function drawNote(root, state) {
  const [note, level, { sheet, words, settings }] = [find(root, ".map > .note"), noted(state), state];
  for (const clue of CLUES)
    find(root, ".game").classList.toggle(`without-${clue}`, Boolean(sheet && !cluesOf(sheet).includes(clue)));
  showIf(note, level);
  if (!level) return;
  const berth = SOUTHERN.includes(level.about) ? "south" : "north";
  note.dataset.berth = berth;
  fill(note, ...words.rich(levelKey(level, "note"), { villain: settings.names.villain }));
  find(root, ".answers").append(tail(BERTHS[berth], STATES[level.about - 1].at));
}

/** @param {number[]} from @param {number[]} to */
function tail([x, y], [toX, toY]) {
  const [length, angle] = [Math.hypot(toX - x, toY - y), (Math.atan2(toY - y, toX - x) * 180) / Math.PI];
  const d = `M0 ${-TAIL_WIDTH}L${length - TAIL_GAP} 0 0 ${TAIL_WIDTH}`;
  return svg("path", { class: "tail", d, transform: `translate(${x} ${y})rotate(${angle})` });
}
