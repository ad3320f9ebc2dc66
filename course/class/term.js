// The term at a glance: students by assignments, and who has not handed in.
import { fill, find, html, unseen } from "../../common/www/dom.js";
import { counted } from "../counted.js";
import { actionButton, group, line } from "./notices.js";
import { compare } from "./table.js";

/** @import { Overview, TermRow } from "../../pkg/submissions.js" */

/** @param {string} title */
export const titleOf = (title) => title || "No title";

/** @param {HTMLElement} section @param {Overview} overview */
export function drawTerm(section, { term: { assignments, students }, removals }) {
  const heading = (/** @type {string} */ text) => html("th", { scope: "col" }, text);
  const headings = ["Name", ...assignments.map(titleOf), "Total"].map(heading);
  fill(
    find(section, ".summary"),
    `${counted(students.length, "student")}, ${counted(assignments.length, "assignment")}.`,
  );
  find(section, "thead").replaceChildren(html("tr", {}, ...headings, html("th", { scope: "col" }, unseen("Remove"))));
  const rows = students.map((student, index) => ({ student, removal: removals[index] }));
  rows.sort((one, other) => compare(one.student.name, other.student.name));
  find(section, "tbody").replaceChildren(
    ...rows.map(({ student, removal }) =>
      html(
        "tr",
        {},
        html(
          "th",
          { scope: "row" },
          html("bdi", {}, student.name),
          ...(student.id ? [" ", html("small", {}, student.id)] : []),
        ),
        ...assignments.map((title) => cell(student, title)),
        html("td", {}, html("b", {}, String(student.total))),
        html("td", {}, actionButton(removal, labelOf(student))),
      ),
    ),
  );
  const absent = assignments.flatMap((title) => {
    const names = rows.filter(({ student }) => student.missing.includes(title)).map(({ student }) => labelOf(student));
    return names.length > 0 ? [{ whose: `${titleOf(title)} (${names.length})`, text: names.join("; ") }] : [];
  });
  const count = students.filter(({ missing }) => missing.length > 0).length;
  find(section, ".missing").replaceChildren(
    ...group("Students with work missing", absent, line, { isFolded: true, count }),
  );
}

/** @param {TermRow} student */
const labelOf = ({ name, id }) => (id ? `${name} (${id})` : name);

/** @param {TermRow} student @param {string} title */
function cell({ scores, missing, retried }, title) {
  if (missing.includes(title)) return html("td", { class: "absent", title: "Not handed in" }, "–");
  const score = String(scores[title] ?? "no score");
  return html("td", retried.includes(title) ? { class: "retried" } : {}, score);
}
