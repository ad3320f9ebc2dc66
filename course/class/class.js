// class.html: hand-ins in, and a report out.
import art from "../../common/www/art.svg";
import { fill, find, findAll, html, showIf } from "../../common/www/dom.js";
import { failure, fetchEngine } from "../../common/www/loading.js";
import { isAllSaved, watchStorage } from "../../common/www/storage.js";
import init from "../../pkg/submissions.js";
import wasm from "../../pkg/submissions_bg.wasm";
import { counted } from "../counted.js";
import { drawConcerns } from "./concerns.js";
import { drawDoubts } from "./doubts.js";
import { bindDownloads, drawLists } from "./downloads.js";
import { bindIntake } from "./intake.js";
import { group } from "./notices.js";
import { drawMistakes, drawQuestions, drawScores } from "./overview.js";
import { pause, StoredSubmissions } from "./stored-submissions.js";
import { compare, Table } from "./table.js";
import { drawTerm, titleOf } from "./term.js";

/** @import { Counted, Overview, Submissions } from "../../pkg/submissions.js" */

document.body.insertAdjacentHTML("beforeend", art);
const waiting = find(document, "#not-started");
waiting.textContent = "Loading…";
const started = init({ module_or_path: fetchEngine(wasm, import.meta.url) });
const table = new Table(find(document, "#students table"));
const [assignmentChoice, attemptChoice] = /** @type {HTMLSelectElement[]} */ (findAll(document, "#choices select"));
/** The title that the teacher has picked. @type {string | undefined} */
let picked;
/** The title of the assignment on show, or nothing for the term. @type {string | undefined} */
let shown;
const stored = new StoredSubmissions((done, all) => showProgress("Marking", done, all), draw);
// Before the engine arrives, so that an early paste or drop is not lost.
bindIntake(stored, started, (done, all) => showProgress("Reading", done, all));
started.then(start, (error) => waiting.replaceWith(failure("The class page", error)));

function start() {
  waiting.remove();
  bindDownloads(stored, () => shown);
  const question = /** @type {HTMLDialogElement} */ (find(document, "#ask-clear"));
  find(document, "#clear").addEventListener("click", () => question.showModal());
  find(question, "[value=clear]").addEventListener("click", async () => {
    await stored.clear();
    fill(find(document, "#outcome"), "The class has been cleared.");
    find(document, "#intake textarea").focus();
  });
  document.addEventListener("decide", takeDecision);
  assignmentChoice.oninput = () => {
    picked = assignmentChoice.selectedIndex > 0 ? assignmentChoice.value : undefined;
    stored.redraw();
  };
  attemptChoice.oninput = () => stored.add({ record: "counts", attempt: /** @type {Counted} */ (attemptChoice.value) });
  watchStorage(() => stored.catchUp());
  stored.catchUp();
}

/** The button goes when the page is drawn again, so the focus goes to its section. @param {Event} event */
async function takeDecision(event) {
  const section = /** @type {Element} */ (event.target).closest("section") ?? find(document, "#students");
  const { detail: record } = /** @type {CustomEvent} */ (event);
  await stored.add(record);
  const done = { removed: "removed", inDoubt: "now under “To settle”" }[String(record.decision)] ?? "settled";
  const outcome = record.decision ? `${done}. You can undo that under “To look at”.` : "undone.";
  fill(find(document, "#outcome"), html("p", {}, `${record.label}: ${outcome}`));
  (section.hidden ? find(document, "#intake") : section).focus({ preventScroll: true });
}

/** @param {string} doing @param {number} done @param {number} all */
function showProgress(doing, done, all) {
  const box = find(document, "#progress");
  showIf(box, done < all);
  Object.assign(find(box, "progress"), { max: all, value: done });
  fill(find(box, "span"), `${doing} ${done.toLocaleString("en")} of ${all.toLocaleString("en")}…`);
}

/** One assignment shows by itself. Several open on the term. @param {Overview} overview */
function drawChoices({ term: { assignments, students }, bots, counted }) {
  const titles = assignments.filter((title) => !bots.includes(title));
  shown = assignments.length === 1 ? titles[0] : titles.find((title) => title === picked);
  fill(
    assignmentChoice,
    html("option", {}, "The whole term"),
    ...titles.map((value) => html("option", { value }, titleOf(value))),
  );
  assignmentChoice.selectedIndex = shown === undefined ? 0 : titles.indexOf(shown) + 1;
  attemptChoice.value = counted;
  const hasRetries = students.some(({ retried }) => retried.length > 0);
  showIf(find(document, "#assignment"), assignments.length > 1);
  showIf(find(document, "#attempt"), hasRetries);
  showIf(find(document, "#term .legend"), hasRetries);
}

/** In steps, so that a large class doesn't hold the page still. @param {Submissions} submissions */
async function draw(submissions) {
  submissions.sortOut();
  await pause();
  const overview = submissions.overview();
  const { term, unreadable, skipped, decisions, lists } = overview;
  drawChoices(overview);
  const report = shown === undefined ? undefined : submissions.report(shown);
  const hasMarks = term.assignments.length + term.students.length > 0;
  const hasClass = hasMarks || [unreadable, skipped, decisions, lists].some((list) => list.length > 0);
  const parts = { class: hasClass, marks: hasMarks, students: report, term: hasMarks && !report };
  for (const [name, isShown] of Object.entries(parts))
    for (const part of findAll(document, `[data-for=${name}]`)) showIf(part, isShown);
  showIf(find(document, "#steps"), !hasMarks);
  fill(find(document, "#unmarked"), `${counted(unreadable.length, "code")} can't be marked: see “To look at”, below.`);
  showIf(find(document, "#unmarked"), unreadable.length);
  showIf(find(document, "#unsaved"), !isAllSaved());
  showIf(find(document, "#unfiled"), hasMarks && !submissions.isInAFile);
  showIf(find(document, "#left-out"), term.unmatched.length);
  drawDoubts(find(document, "#doubts"), overview);
  drawConcerns(find(document, "#concerns"), overview, report);
  drawLists(find(document, "#lists"), overview, stored, shown);
  showIf(find(document, "#questions"), report?.questions.length);
  drawQuestions(find(document, "#questions ol"), report?.questions ?? []);
  table.show(report?.students ?? []);
  if (!report) return drawTerm(find(document, "#term"), overview);
  drawScores(find(document, "#scores"), report);
  drawMistakes(find(document, "#mistakes ol"), report);
  return find(document, "#students .missing").replaceChildren(
    ...group("Not handed in", report.missing.sort(compare), (name) => html("li", {}, html("bdi", {}, name))),
  );
}
