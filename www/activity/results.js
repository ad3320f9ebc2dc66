// The results: a row for each hunt or question, and under them the way to hand them in.
import { button, fill, find, html, showIf } from "../../common/www/dom.js";
import { patiently } from "../../common/www/patience.js";
import { bindName, drawHandIn, storedName } from "./hand-in.js";

/** @import { App } from "../app/app.js" */
/** @import { HuntResult, Item } from "../app/engine.js" */
/** @import { PageState } from "../app/state.js" */
/** @import { Words } from "../app/words.js" */
/**
 * @typedef {object} Results
 * @property {Item[]} items
 * @property {string} name As typed.
 * @property {{ code?: string, fault?: string, done?: "copied" | "selected" | "saved" }} [handing] There once the student asks to hand in.
 */

const COLUMNS = /** @type {const} */ ({
  hunt: ["results.hunt", "results.ending", "results.moves", "results.score"],
  question: ["results.question", "results.answer", "results.mistake", "results.score"],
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
  const [{ say }, { toGo, score }, kind] = [words, activity, /** @type {const} */ (sheet ? "question" : "hunt")];
  const done = activity.results.map((result, index) => {
    const item = results.items[index];
    const label = say(`results.review-${kind}`, { number: index + 1 });
    const review = button("activity.review", { "data-to": index, "aria-label": label }, say("results.review"));
    const hasReview = item.review && (sheet || result.moves > 0);
    return [...(sheet ? questionCells(item, words) : huntCells(result, words)), hasReview ? review : ""];
  });
  const rows = [...done, ...Array(toGo).fill([say("results.to-come"), "", "", ""])];
  const headings = COLUMNS[kind].map((key) => html("th", { scope: "col" }, say(key)));
  const whose = [assignment, results.name.trim()].filter(Boolean).join(" · ");
  fill(find(dialog, ".whose"), whose);
  showIf(find(dialog, ".whose"), whose);
  fill(find(dialog, "thead"), html("tr", {}, ...headings, html("td")));
  fill(find(dialog, "tbody"), ...rows.map((cells, index) => row(String(index + 1), cells)));
  fill(find(dialog, "tfoot"), row(say(toGo ? "results.so-far" : "results.score"), ["", "", String(score ?? "–"), ""]));

  const notKept = results.items.filter(({ outcome }) => outcome === "not-kept").length;
  const method = [
    say(sheet ? "results.method-questions" : "results.method"),
    activity.results.some(({ score }) => score === null) && say("results.left-out"),
    notKept > 0 && say("results.not-kept", { count: notKept }),
  ];
  fill(find(dialog, ".method"), method.filter(Boolean).join(" "));
  showIf(find(dialog, '[data-do="activity.askAgain"]'), activity.mayStartAgain && !results.handing);
  drawHandIn(dialog, results, toGo, words);
}

/** @param {string} name @param {(string | Node)[]} values */
function row(name, values) {
  return html("tr", {}, html("th", { scope: "row" }, name), ...values.map((value) => html("td", {}, value)));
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

/** @param {Item} item @param {Words} words */
function questionCells({ outcome, mistakes, score }, { say }) {
  return [say(outcome === "right" ? "outcome.right" : "outcome.wrong"), mistakes[0]?.title ?? "", String(score)];
}
