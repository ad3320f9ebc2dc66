// Work whose student is in doubt, for the teacher to settle.
import { fill, find, html, showIf } from "../../common/www/dom.js";
import { decide, line } from "./notices.js";

/** @import { Doubt, Overview } from "../../pkg/submissions.js" */

/** The rest come up as these are settled. */
const MOST_SHOWN = 10;

/** @param {HTMLElement} section @param {Overview} overview */
export function drawDoubts(section, overview) {
  const { doubts } = overview;
  showIf(section, doubts.length);
  fill(find(section, "h2"), `To settle (${doubts.length})`);
  find(section, "ul").replaceChildren(...doubts.slice(0, MOST_SHOWN).map((doubt) => lineFor(doubt, overview)));
  fill(find(section, ".more"), `${doubts.length - MOST_SHOWN} more will come up as you settle these.`);
  showIf(find(section, ".more"), doubts.length > MOST_SHOWN);
}

/** @param {Doubt} doubt @param {Overview} overview */
function lineFor(doubt, { term, identities }) {
  const row = line(doubt);
  const choice = /** @type {HTMLSelectElement} */ (html("select", { "aria-label": `Someone else: ${doubt.whose}` }));
  choice.append(html("option", { value: "" }, "Someone else…"));
  const offerAll = () => {
    if (choice.length > 1) return;
    const options = term.students.map(({ name, id }, value) =>
      html("option", { value }, id ? `${name} (${id})` : name),
    );
    choice.append(...options.sort((one, other) => one.textContent.localeCompare(other.textContent)));
  };
  for (const event of ["focus", "pointerdown"]) choice.addEventListener(event, offerAll);
  // A key that moves through the options changes the choice at each, so it is settled by a button.
  const confirm = html("button", { type: "button", hidden: "" }, "That one");
  choice.onchange = () => showIf(confirm, choice.value);
  confirm.onclick = () => {
    const decision = { belongsTo: identities[Number(choice.value)] };
    decide(confirm, { record: "decided", about: doubt.about, label: doubt.whose, decision });
  };
  find(row, ".buttons").append(choice, confirm);
  return row;
}
