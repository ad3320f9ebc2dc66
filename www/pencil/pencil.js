// The player's own crossings-out. The game never reads them, so they are not help.
import { find, findAll, html, showIf } from "../../common/www/dom.js";
import { pencil as sentences } from "../../text/en.json";
import { screenOf } from "../app/state.js";
import { HIDDEN, isStale, marksIn, NO_MARKS, withMarks } from "./marks.js";
import look from "./pencil.css";
import tools from "./tools.html";

/** @import { App } from "../app/app.js" */
/** @import { Who } from "../app/engine.js" */
/** @import { Feature } from "../app/features.js" */
/** @import { PageState } from "../app/state.js" */

export { sentences };
export const markup = { ".foot": tools };
export const styles = [look];

/** Whose marks the pencil is making, if it is in hand. @param {PageState} state */
const holder = ({ armed }) => HIDDEN.find((who) => armed === `pencil.${who}`);

/** @type {Feature["commands"]} */
export const commands = {
  toggle: (app) => (holder(app.state) ? app.cancelChoice() : take(app, 0)),
  take,
  dogs: (app, state) => cross(app, "dogs", state),
  jarnaby: (app, state) => cross(app, "jarnaby", state),
  rubOut(app, index) {
    const { words, settings } = app.state;
    change(app, HIDDEN[index], () => []);
    app.announce(words.say(`pencil.${HIDDEN[index]}-cleared`, { villain: settings.names.villain }));
  },
  restore(app) {
    const [{ keeper }, { settings, turn }] = [app.visit, app.state];
    const marks = marksIn(keeper.jotted("marks"), settings.seed);
    // Marks from further on are from an earlier go at this deal.
    const isOver = turn.reveal || HIDDEN.some((who) => marks[who].move > turn.status.moves);
    if (isOver) keeper.jot("marks", withMarks(keeper.jotted("marks"), settings.seed, NO_MARKS));
    else app.update({ marks });
  },
};

/** @param {App} app @param {number} index */
function take(app, index) {
  app.cancelChoice({ armed: `pencil.${HIDDEN[index]}` });
  app.announce(`${tip?.(app.state)} ${app.state.words.say("pencil.keys")}`);
}

/** @param {App} app @param {Who} who @param {number} state */
function cross(app, who, state) {
  const toggled = (/** @type {number[]} */ states) =>
    states.includes(state) ? states.filter((other) => other !== state) : [...states, state];
  const [{ words, settings }, isCrossed] = [app.state, change(app, who, toggled).includes(state)];
  const blanks = { state: words.name(state), villain: settings.names.villain };
  app.announce(words.say(isCrossed ? `pencil.${who}-crossed` : "pencil.uncrossed", blanks));
}

/** From what is stored, which another tab may have changed. @param {App} app @param {Who} who @param {(states: number[]) => number[]} edit */
function change(app, who, edit) {
  const [{ keeper }, { settings, turn, log }] = [app.visit, app.state];
  const before = marksIn(keeper.jotted("marks"), settings.seed);
  // A new mark would make the old ones look new too.
  const kept = isStale(before, who, log) ? [] : before[who].states;
  const marks = { ...before, [who]: { states: edit(kept), move: turn.status.moves } };
  keeper.jot("marks", withMarks(keeper.jotted("marks"), settings.seed, marks));
  app.update({ marks });
  return marks[who].states;
}

/** @type {Feature["tip"]} */
export const tip = (state) => {
  const who = holder(state);
  return who && state.words.say(`pencil.${who}`, { villain: state.settings.names.villain });
};

/** @type {Feature["turned"]} */
export const turned = ({ marks, log, turn, words }) => {
  const hasJustRun = (/** @type {Who} */ who) =>
    marks && isStale(marks, who, log) && !isStale(marks, who, log.slice(0, -1));
  return !turn.reveal && HIDDEN.some(hasJustRun) ? words.say("pencil.stale") : undefined;
};

/** @type {Feature["render"]} */
export const render = (root, state) => {
  const [{ words, log, settings }, inHand] = [state, holder(state)];
  const marks = (screenOf(state) === "hunt" && state.marks) || NO_MARKS;
  const { villain } = settings.names;
  find(root, '[data-do="pencil.toggle"]').setAttribute("aria-pressed", String(Boolean(inHand)));
  HIDDEN.forEach((who, index) => {
    const [choose, rubOut] = findAll(root, `.pencil [data-step="${index}"]`);
    const isOld = isStale(marks, who, log);
    showIf(choose, inHand);
    choose.setAttribute("aria-pressed", String(inHand === who));
    choose.setAttribute("aria-label", words.say(`pencil.for-${who}`, { villain }));
    showIf(rubOut, inHand ? inHand === who : isOld);
    rubOut.setAttribute("aria-label", words.say(`pencil.rub-${who}`, { villain }));

    const clue = words.say(`pencil.marker-${who}`, { villain });
    const name = isOld ? words.say("marker.stale", { clue }) : clue;
    for (const marker of findAll(root, ".marker")) {
      const line =
        marker.querySelector(`.crossed.${who}`) ?? marker.appendChild(html("i", { class: `crossed ${who}` }));
      const isCrossed = marks[who].states.includes(Number(marker.dataset.state));
      showIf(line, isCrossed);
      line.classList.toggle("faded", isOld);
      // The map has just named it afresh.
      if (isCrossed) marker.setAttribute("aria-label", `${marker.getAttribute("aria-label")}, ${name}`);
    }
  });
};
