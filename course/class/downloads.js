// The files that leave the page: the teacher's own copies, the platforms' files with marks in them, and the class itself.
import { fill, find, html, showIf } from "../../common/www/dom.js";
import { download } from "../../common/www/download.js";
import { messageOf } from "../../common/www/errors.js";
import { group, line } from "./notices.js";
import { titleOf } from "./term.js";

/** @import { ListView, Overview, Submissions } from "../../pkg/submissions.js" */
/** @import { StoredSubmissions } from "./stored-submissions.js" */

const WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/** @param {string | undefined} title With none, the term. */
const nameOf = (title) => (title === undefined ? "Term marks" : title || "Marks");

/** With the newest work from every tab. @param {HTMLElement} button @param {StoredSubmissions} stored @param {(submissions: Submissions) => void} save */
function onPress(button, stored, save) {
  const explain = (/** @type {unknown} */ error) => {
    const outcome = find(document, "#outcome");
    fill(outcome, html("p", { class: "fault" }, messageOf(error)));
    outcome.scrollIntoView({ block: "nearest" });
  };
  // A double click makes one download.
  button.addEventListener("click", ({ detail }) => detail > 1 || stored.catchUp().then(save).catch(explain));
  return button;
}

/** @param {StoredSubmissions} stored @param {() => string | undefined} shown The assignment on show. */
export function bindDownloads(stored, shown) {
  onPress(find(document, "#csv"), stored, (all) => download(`${nameOf(shown())}.csv`, all.csv(shown()), "text/csv"));
  onPress(find(document, "#workbook"), stored, (all) =>
    download(`${nameOf(shown())}.xlsx`, all.workbook(shown()).slice(), WORKBOOK),
  );
  onPress(find(document, "#save"), stored, (all) => {
    download(`Find Your Dogs class ${new Date().toLocaleDateString("sv")}.json`, all.file(), "application/json");
    stored.add({ record: "saved" });
  });
}

/** @param {HTMLElement} section @param {Overview} overview @param {StoredSubmissions} stored @param {string | undefined} shown */
export function drawLists(section, { lists, term: { assignments } }, stored, shown) {
  /** @param {ListView} list @param {number} index */
  function controls({ platform, assignment, whose }, index) {
    if (!platform || assignments.length === 0) return [];
    const button = (/** @type {string} */ label) => html("button", { type: "button" }, label);
    if (platform === "canvas") {
      const name = `${nameOf(assignments.length > 1 ? undefined : assignments[0])} for Canvas.csv`;
      return [
        onPress(button("Download for Canvas"), stored, (all) =>
          download(name, String(all.gradebook(index)), "text/csv"),
        ),
      ];
    }
    const titles = assignment === null ? assignments : [assignment];
    const choice = /** @type {HTMLSelectElement} */ (html("select", { "aria-label": `Assignment for ${whose}` }));
    choice.append(...titles.map((title) => new Option(titleOf(title), title, false, title === shown)));
    const label = assignment === null ? "Download for Moodle" : `Download ${titleOf(assignment)} for Moodle`;
    const save = (/** @type {Submissions} */ all) =>
      download(`${nameOf(choice.value)} for Moodle.csv`, all.worksheet(index, choice.value), "text/csv");
    return [...(assignment === null ? [choice] : []), onPress(button(label), stored, save)];
  }
  const isRelevant = (/** @type {ListView} */ { assignment }) => shown === undefined || (assignment ?? shown) === shown;
  const lineOf = (/** @type {ListView} */ list) => line(list, ...controls(list, lists.indexOf(list)));
  section.replaceChildren(...group("Class lists and gradebooks", lists.filter(isRelevant), lineOf));
  showIf(section, section.hasChildNodes());
}
