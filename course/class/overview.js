// The class as a whole: a chart of its scores, its commonest mistakes, and how each question went.
import { fill, find, html, unseen } from "../../common/www/dom.js";
import { counted } from "../counted.js";
import { addToQuiz } from "./add-to-quiz.js";
import { showQuestion } from "./viewer.js";

/** @import { ClassReport, CommonMistake, QuestionTally } from "../../pkg/submissions.js" */

const BANDS = 10;

/** @param {HTMLElement} section @param {ClassReport} report */
export function drawScores(section, { students: all, mean }) {
  const students = all.filter(({ counts }) => counts);
  const counts = Array(BANDS).fill(0);
  for (const { score } of students) if (score !== null) counts[Math.min(BANDS - 1, Math.floor(score / 10))]++;
  const bars = counts.map((count, band) => {
    const bar = html("i");
    bar.style.setProperty("--share", String(count / Math.max(1, ...counts)));
    const range = `${10 * band} to ${band === BANDS - 1 ? 100 : 10 * band + 9}`;
    const drawn = html(
      "div",
      { "aria-hidden": "true" },
      html("b", {}, String(count || "")),
      bar,
      html("small", {}, `${10 * band}+`),
    );
    return html("li", {}, unseen(`${range}: ${counted(count, "student")}`), drawn);
  });
  const title = all[0]?.assignment;
  fill(
    find(section, ".summary"),
    `${title ? `${title}: ` : ""}${counted(students.length, "hand-in")}`,
    ...(mean === null ? ["."] : [", with a mean score of ", html("b", {}, String(mean)), "."]),
  );
  fill(find(section, "ol"), ...bars);
}

/** @param {HTMLElement} list @param {ClassReport} report */
export function drawMistakes(list, { mistakes }) {
  list.replaceChildren(
    ...(mistakes.length > 0 ? mistakes.map(entry) : [html("li", {}, "Nobody made a named mistake.")]),
  );
}

/** @param {CommonMistake} mistake */
function entry({ title, meaning, count, students, question }) {
  const tally = html("span", {}, `${counted(students, "student")}, ${count === 1 ? "once" : counted(count, "time")}`);
  const buttons = [
    action("Ask the room", title, () => showQuestion(question)),
    action("Add to my quiz", title, () => addToQuiz(question)),
  ];
  return html(
    "li",
    {},
    html("div", {}, html("b", {}, title), " ", tally, html("small", {}, meaning)),
    html("div", { class: "buttons" }, ...buttons),
  );
}

/** @param {HTMLElement} list @param {QuestionTally[]} questions */
export function drawQuestions(list, questions) {
  list.replaceChildren(...questions.map(questionEntry));
}

/** @param {QuestionTally} tally */
function questionEntry({ number, title, question, answered, right, commonestWrong: wrong }) {
  const share = html("span", {}, `${Math.round((100 * right) / answered)}% right, ${right} of ${answered}`);
  const bar = html("div", { class: "share" });
  bar.style.setProperty("--share", `${(100 * right) / answered}%`);
  const slip = wrong
    ? `Commonest wrong answer: ${wrong.answer} (${counted(wrong.students, "student")})`
    : "Nobody got it wrong.";
  const ask = action("Ask the room", `question ${number}`, () => showQuestion(question));
  return html(
    "li",
    {},
    html("div", {}, html("b", {}, `${number}. ${title}`), " ", share, bar, html("small", {}, slip)),
    html("div", { class: "buttons" }, ask),
  );
}

/** @param {string} text @param {string} subject @param {() => unknown} act */
function action(text, subject, act) {
  const button = html("button", { type: "button", "aria-label": `${text}: ${subject}` }, text);
  button.addEventListener("click", act);
  return button;
}
