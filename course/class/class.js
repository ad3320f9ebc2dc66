// class.html: hand-ins in, and a report out.
import art from "../../common/www/art.svg";
import { fill, find, findAll, html, showIf } from "../../common/www/dom.js";
import { download } from "../../common/www/download.js";
import { failure, fetchEngine } from "../../common/www/loading.js";
import { isAllSaved, watchStorage } from "../../common/www/storage.js";
import init from "../../pkg/submissions.js";
import wasm from "../../pkg/submissions_bg.wasm";
import { counted } from "../counted.js";
import { drawConcerns } from "./concerns.js";
import { bindIntake } from "./intake.js";
import { drawMistakes, drawScores } from "./overview.js";
import { StoredSubmissions } from "./stored-submissions.js";
import { Table } from "./table.js";

/** @import { Submissions } from "../../pkg/submissions.js" */

document.body.insertAdjacentHTML("beforeend", art);
const waiting = find(document, "#not-started");
waiting.textContent = "Loading…";
const started = init({ module_or_path: fetchEngine(wasm, import.meta.url) });
const table = new Table(find(document, "#students table"));
/** The title of the assignment on show, or nothing for all. @type {string | undefined} */
let shown;
const stored = new StoredSubmissions(showProgress, draw);
// Before the engine arrives, so that an early paste or drop is not lost.
bindIntake(stored, started);
started.then(start, (error) => waiting.replaceWith(failure("The class page", error)));

function start() {
  waiting.remove();
  find(document, "#csv").addEventListener("click", async ({ detail }) => {
    // A double click makes one download.
    if (detail <= 1) download("find-your-dogs-class.csv", await stored.csv(shown), "text/csv");
  });
  const question = /** @type {HTMLDialogElement} */ (find(document, "#ask-clear"));
  find(document, "#clear").addEventListener("click", () => question.showModal());
  find(question, "[value=clear]").addEventListener("click", async () => {
    await stored.clear();
    fill(find(document, "#outcome"), "The class has been cleared.");
    find(document, "#intake textarea").focus();
  });
  watchStorage(() => stored.catchUp());
  stored.catchUp();
}

/** @param {number} done @param {number} all */
function showProgress(done, all) {
  const box = find(document, "#progress");
  showIf(box, done < all);
  Object.assign(find(box, "progress"), { max: all, value: done });
  fill(find(box, "span"), `Marking ${done.toLocaleString("en")} of ${all.toLocaleString("en")}…`);
}

/** Offers each title, once there is more than one. @param {Submissions} submissions */
function drawChoice(submissions) {
  const titles = submissions.assignments();
  const choice = /** @type {HTMLSelectElement} */ (find(document, "select"));
  shown = titles.find((title) => title === shown);
  fill(choice, ...["All", ...titles].map((title) => html("option", {}, title || "No title")));
  choice.selectedIndex = shown === undefined ? 0 : titles.indexOf(shown) + 1;
  choice.oninput = () => {
    shown = titles[choice.selectedIndex - 1];
    draw(submissions);
  };
  showIf(find(document, "#assignment"), titles.length > 1);
}

/** @param {Submissions} submissions */
function draw(submissions) {
  drawChoice(submissions);
  const report = submissions.report(shown);
  const { students, unreadable } = report;
  for (const part of findAll(document, "[data-for=class]")) showIf(part, students.length + unreadable.length);
  for (const part of findAll(document, "[data-for=students]")) showIf(part, students.length);
  showIf(find(document, "#steps"), students.length + unreadable.length === 0);
  fill(find(document, "#unmarked"), `${counted(unreadable.length, "code")} can't be marked: see “To look at”, below.`);
  showIf(find(document, "#unmarked"), unreadable.length);
  showIf(find(document, "#unsaved"), !isAllSaved());
  drawScores(find(document, "#scores"), report);
  drawMistakes(find(document, "#mistakes ol"), report);
  drawConcerns(find(document, "#concerns"), report);
  table.show(students);
}
