// A row for each hand-in, in the order that the teacher picks.
import { find, findAll, html } from "../../common/www/dom.js";
import { showStudent } from "./viewer.js";

/** @import { ConcernKind, HandInRow } from "../../pkg/submissions.js" */
/** @typedef {{ title: string, key: (student: HandInRow) => string | number, cell?: (student: HandInRow) => (string | Node)[] }} Column */

/** @type {Record<ConcernKind, string>} */
const FLAGS = {
  "same-moves": "same moves",
  unmatched: "whose?",
  "other-name": "other name",
  attempts: "another attempt",
  "other-settings": "other settings",
  "not-kept": "moves missing",
  unfinished: "unfinished",
  repeated: "repeated",
};
const ALPHABET = new Intl.Collator(undefined, { numeric: true });

/** @param {HandInRow} student */
const mistakeCount = ({ mistakes }) => mistakes.reduce((sum, { count }) => sum + count, 0);

/** @type {Column[]} */
const COLUMNS = [
  {
    title: "Name",
    key: ({ student }) => student,
    cell: ({ student, id }) => [
      html("button", { type: "button", dir: "auto" }, student),
      ...(id ? [" ", html("small", {}, id)] : []),
    ],
  },
  { title: "Score", key: ({ score }) => score ?? -1, cell: ({ score }) => [html("b", {}, String(score ?? "–"))] },
  { title: "Done", key: ({ done }) => done, cell: ({ done, set }) => [`${done} of ${set}`] },
  { title: "Won or right", key: ({ won }) => won },
  { title: "Help used", key: ({ assisted }) => assisted },
  {
    title: "Mistakes",
    key: mistakeCount,
    cell: (student) => [
      `${mistakeCount(student)} `,
      html(
        "small",
        {},
        student.mistakes.map(({ title, count }) => (count > 1 ? `${title} ×${count}` : title)).join(", "),
      ),
    ],
  },
  {
    title: "Notes",
    key: ({ concerns }) => concerns.length,
    cell: ({ concerns, superseded }) =>
      concerns.flatMap(({ kind, text }) => [
        html("mark", { title: text }, superseded && kind === "attempts" ? "superseded" : FLAGS[kind]),
        " ",
      ]),
  },
];

export class Table {
  #table;
  /** @type {HandInRow[]} */
  #students = [];
  #column = COLUMNS[0];
  #direction = 1;

  /** @param {HTMLElement} table */
  constructor(table) {
    this.#table = table;
    const headings = COLUMNS.map((column) => {
      const button = html("button", { type: "button" }, column.title);
      button.addEventListener("click", () => {
        this.#direction = column === this.#column ? -this.#direction : 1;
        this.#column = column;
        this.show(this.#students);
      });
      return html("th", { scope: "col" }, button);
    });
    find(table, "thead").append(html("tr", {}, ...headings));
    find(table, "tbody").addEventListener("click", ({ target }) => {
      const row = /** @type {Element} */ (target).closest("tr");
      if (row) showStudent(this.#students[row.sectionRowIndex]);
    });
  }

  /** @param {HandInRow[]} students */
  show(students) {
    const { key } = this.#column;
    this.#students = [...students].sort(
      (one, other) => this.#direction * compare(key(one), key(other)) || compare(one.student, other.student),
    );
    find(this.#table, "tbody").replaceChildren(...this.#students.map(row));
    findAll(this.#table, "thead th").forEach((heading, index) => {
      if (COLUMNS[index] !== this.#column) heading.removeAttribute("aria-sort");
      else heading.setAttribute("aria-sort", this.#direction > 0 ? "ascending" : "descending");
    });
  }
}

/** @param {string | number} one @param {string | number} other */
export function compare(one, other) {
  return typeof one === "number" ? one - Number(other) : ALPHABET.compare(one, String(other));
}

/** @param {HandInRow} student */
function row(student) {
  const [name, ...rest] = COLUMNS.map(({ key, cell }) => cell?.(student) ?? [String(key(student))]);
  return html("tr", {}, html("th", { scope: "row" }, ...name), ...rest.map((content) => html("td", {}, ...content)));
}
