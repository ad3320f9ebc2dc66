// The class as a whole: a chart of its scores, and its commonest mistakes.
import { fill, find, html, unseen } from "../../common/www/dom.js";
import { counted } from "../counted.js";
import { showQuestion } from "./viewer.js";

/** @import { ClassReport, CommonMistake } from "../../pkg/submissions.js" */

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
function entry(mistake) {
  const { title, meaning, count, students } = mistake;
  const ask = html("button", { type: "button", "aria-label": `Ask the room: ${title}` }, "Ask the room");
  ask.addEventListener("click", () => showQuestion(mistake));
  const tally = html("span", {}, `${counted(students, "student")}, ${count === 1 ? "once" : counted(count, "time")}`);
  return html("li", {}, html("div", {}, html("b", {}, title), " ", tally, html("small", {}, meaning)), ask);
}
