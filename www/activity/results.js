// The results: a row for each hunt or question, and under them the way to hand them in.
import { button, fill, find, html, showIf } from "../../common/www/dom.js";
import { patiently } from "../../common/www/patience.js";
import { bindName, drawHandIn, storedName } from "./hand-in.js";

/** @import { App } from "../app/app.js" */
/** @import { HuntResult, MarkedItem } from "../app/engine.js" */
/** @import { PageState } from "../app/state.js" */
/** @import { Words } from "../app/words.js" */
/**
 * @typedef {object} Results
 * @property {MarkedItem[]} items
 * @property {string} name As typed.
 * @property {{ code?: string, fault?: string, done?: "copied" | "selected" | "saved" }} [handing] There once the student asks to hand in.
 */

const COLUMNS = /** @type {const} */ ({
  hunt: ["results.hunt", "results.ending", "results.moves", "results.score"],
  question: ["results.question", "results.answer", "results.score"],
});

/** Returns whether they are showing. @param {App} app */
export async function showResults(app) {
  const [{ setup }, { record }] = [app.task, app.state.overview];
  const items = await patiently(() => setup.items(record.text));
  // The student has played on while the coach was thinking.
  if (app.state.overview.record.text !== record.text) return false;
  const name = storedName(app);
  bindName(app, name);
  app.cancelChoice({ dialog: "results", results: { items, name } });
  return true;
}

/** @param {HTMLElement} dialog @param {PageState} state */
export function drawResults(dialog, state) {
  const [{ words, results, sheet }, { activity, assignment }] = [state, state.overview];
  if (!activity || !results) return;
  const [{ say }, { toGo, score }, kind] = [
    words,
    activity,
    /** @type {"hunt" | "question"} */ (sheet ? "question" : "hunt"),
  ];
  const done = activity.results.map((result, index) => {
    const [item, number] = [results.items[index], index + 1];
    const label = say(`results.review-${kind}`, { number });
    const review = button("activity.review", { "data-to": index, "aria-label": label }, say("results.review"));
    const hasReview = item.review && (sheet || result.moves > 0);
    return row(
      [`${number}`, ...(hasReview ? [" ", review] : [])],
      sheet ? questionCells(item, words) : huntCells(result, words),
    );
  });
  const gap = Array(COLUMNS[kind].length - 2).fill("");
  const toCome = Array.from({ length: toGo }, (_, index) =>
    row([`${done.length + index + 1}`], [say("results.to-come"), ...gap]),
  );
  const headings = COLUMNS[kind].map((key) => html("th", { scope: "col" }, say(key)));
  const whose = [assignment, results.name.trim()].filter(Boolean).join(" · ");
  fill(find(dialog, ".whose"), whose);
  showIf(find(dialog, ".whose"), whose);
  fill(find(dialog, "thead"), html("tr", {}, ...headings));
  fill(find(dialog, "tbody"), ...done, ...toCome);
  fill(find(dialog, "tfoot"), row([say(toGo ? "results.so-far" : "results.score")], [...gap, String(score ?? "–")]));

  const notKept = results.items.filter(({ outcome }) => outcome === "not-kept").length;
  const leftOut = activity.results.some(({ score }) => score === null) ? ` ${say("results.left-out")}` : "";
  fill(find(dialog, ".method"), say(sheet ? "results.method-questions" : "results.method") + leftOut);
  showIf(find(dialog, ".method"), !results.handing);
  fill(find(dialog, ".not-kept"), say("results.not-kept", { count: notKept }));
  showIf(find(dialog, ".not-kept"), notKept);
  showIf(find(dialog, '[data-do="activity.askAgain"]'), activity.mayStartAgain && !results.handing);
  drawHandIn(dialog, results, toGo, words);
}

/** @param {(string | Node)[]} name @param {string[]} values */
function row(name, values) {
  return html("tr", {}, html("th", { scope: "row" }, ...name), ...values.map((value) => html("td", {}, value)));
}

/** @param {HuntResult} result @param {Words} words */
function huntCells({ phase, moves, score, assisted }, { say }) {
  const ending = phase === "playing" ? "" : say(`outcome.${phase}`);
  return [
    assisted ? say("results.assisted", { ending }) : ending,
    String(moves),
    String(score ?? say("results.not-scored")),
  ];
}

/** @param {MarkedItem} item @param {Words} words */
function questionCells({ outcome, mistakes, score }, { say, told }) {
  return [
    outcome === "right" ? say("outcome.right") : say("results.wrong", { mistake: told(mistakes[0].title) }),
    String(score),
  ];
}
