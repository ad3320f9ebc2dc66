// The results: a row for each hunt or question, and under them the way to hand them in.
import { button, fill, find, html, showIf } from "../../common/www/dom.js";
import { isInForeignFrame } from "../../common/www/keys.js";
import { drawHandIn } from "./hand-in.js";

/** @import { DialogNamed, PageState } from "../app/state.js" */

const COLUMNS = /** @type {const} */ ({
  hunt: ["results.hunt", "results.ending", "results.moves", "results.score"],
  question: ["results.question", "results.answer", "results.score"],
});

/** @param {ParentNode} root @param {DialogNamed<"results">} results @param {PageState} state */
export function drawResults(root, results, state) {
  const { item, rows, toGo, score, notKept, handIn } = results;
  const { say, format } = state.words;
  const box = find(root, ".results");
  const done = rows.map(({ cells, hasReview }, index) => {
    const label = say(`results.review-${item}`, { number: index + 1 });
    const review = button("showItem", { "data-step": index, "aria-label": label }, say("results.review"));
    return row([`${index + 1}`, ...(hasReview ? [" ", review] : [])], cells.map(format));
  });
  const gap = Array(COLUMNS[item].length - 2).fill("");
  const toCome = Array.from({ length: toGo }, (_, index) =>
    row([`${done.length + index + 1}`], [say("results.to-come"), ...gap]),
  );
  const whose = [results.assignment, results.student.trim()].filter(Boolean).join(" · ");
  fill(find(box, ".whose"), whose);
  showIf(find(box, ".whose"), whose);
  fill(find(box, "thead"), html("tr", {}, ...COLUMNS[item].map((key) => html("th", { scope: "col" }, say(key)))));
  fill(find(box, "tbody"), ...done, ...toCome);
  fill(find(box, "tfoot"), row([say(toGo ? "results.so-far" : "results.score")], [...gap, String(score ?? "–")]));

  const method = say(item === "question" ? "results.method-questions" : "results.method");
  fill(find(box, ".method"), state.words.join([method, results.hasUnscored && say("results.left-out")]));
  showIf(find(box, ".method"), !handIn);
  fill(find(box, ".not-kept"), say("results.not-kept", { count: notKept }));
  showIf(find(box, ".not-kept"), notKept);
  showIf(find(box, ".other-work"), results.mayStartAfresh && !handIn);
  showIf(find(box, ".frame-warning"), results.mayStartAfresh && !handIn && toGo > 0 && isInForeignFrame());
  drawHandIn(box, results, state);
}

/** @param {(string | Node)[]} name @param {string[]} values */
function row(name, values) {
  return html("tr", {}, html("th", { scope: "row" }, ...name), ...values.map((value) => html("td", {}, value)));
}
