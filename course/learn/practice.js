// Puzzles, and the player's own mistakes. The engine reads the workbook and says what comes next.
import { isAllSaved, watchStorage } from "../../common/www/storage.js";
import { Game, nextMistake, nextPuzzle } from "../../www/app/engine.js";
import { recall } from "../../www/app/storage.js";
import { startPage } from "../../www/app/whole-page.js";
import { worded, words } from "./language.js";
import { addLine, linesOf } from "./record.js";
import { showSchool } from "./school.js";

/** @import { App } from "../../www/app/app.js" */
/** @import { Setup, PracticeQuestion } from "../../www/app/engine.js" */
/**
 * @typedef {object} Drill
 * @property {string} workbook The name of its record.
 * @property {(workbook: string) => PracticeQuestion | null | undefined} next Undefined while the coach needs more time.
 * @property {(task: PracticeQuestion, right?: boolean) => { title?: "puzzles.repeat", caption: string }} headings With its first answer, if it has one.
 */

/** @param {HTMLElement} element @param {Setup} address */
export function startPuzzles(element, address) {
  const seed = address.given().some(([name]) => name === "seed") && address.deal().settings().seed;
  const workbook = seed ? `puzzles:${seed.toLowerCase()}` : "puzzles";
  if (seed && !linesOf("seeds").includes(workbook)) addLine("seeds", workbook);
  /** @param {Game} game */
  function routesOf(game) {
    const { routes } = game.settings().rules;
    game.free();
    return String(routes);
  }
  return start(element, {
    workbook,
    next: (lines) => nextPuzzle(lines, address),
    headings({ save, solved, isRepeat }, right) {
      const warning = routesOf(Game.load(save)) === routesOf(new Game()) ? [] : [words.say("puzzles.elsewhere")];
      const count = solved + Number(right === true);
      const caption = [
        words.say("puzzles.caption", { count }),
        ...(right === false ? [words.say("puzzles.later")] : warning),
      ].join(" ");
      return { title: isRepeat ? "puzzles.repeat" : undefined, caption };
    },
  });
}

/** @param {HTMLElement} element */
export function startMistakes(element) {
  return start(element, {
    workbook: "mistakes",
    next: (lines) => nextMistake(lines, recall("results")),
    headings: ({ mistake }) => ({
      caption: mistake ? words.say(`practice.${mistake}`) : "",
    }),
  });
}

/** @param {HTMLElement} element @param {Drill} drill */
async function start(element, drill) {
  /** @type {App | undefined} */
  let app;
  /** The workbook as it was when the task was set, until the first answer, which alone counts. @type {string | undefined} */
  let opened;
  /** @type {PracticeQuestion | null | undefined} */
  let task;
  const stored = () => linesOf(drill.workbook).join("\n");

  /** @param {PracticeQuestion} task @param {boolean} [right] @returns {import("../../www/question/sitting.js").Series} */
  function seriesOf(task, right) {
    return {
      title: drill.headings(task, right).title,
      caption: () => drill.headings(task, right).caption,
      next: setNext,
    };
  }

  /** @returns {Promise<unknown>} */
  async function setNext() {
    const last = task?.save;
    for (task = undefined; task === undefined; task = drill.next(String(opened))) {
      await new Promise((resume) => setTimeout(resume));
      opened = stored();
    }
    if (!task) return app ? location.reload() : showSchool(words.say("practice.none"));
    element.setAttribute("save", task.save);
    element.setAttribute("ask", task.ask);
    const series = seriesOf(task);
    const prepare = (/** @type {App} */ ready) => {
      app = ready;
      app.update({ series, hasLinks: parent === window });
    };
    if (!app) return startPage({ prepare, worded });
    app.update({ series });
    return task.save === last && app.send("question.again");
  }

  element.addEventListener("answer", (event) => {
    const { right } = /** @type {CustomEvent} */ (event).detail;
    const isFirst = stored() === opened;
    opened = undefined;
    if (!task || !isFirst) return;
    addLine(drill.workbook, `${right ? "right" : "wrong"} ${task.save}`);
    app?.update({ isUnsaved: !isAllSaved(), series: seriesOf(task, right) });
  });
  // Another tab has answered it, so this one moves on too.
  watchStorage(() => task && opened !== undefined && stored() !== opened && setNext());
  await setNext();
}
