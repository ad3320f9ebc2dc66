// The game itself, over the page: one student's reviews, or a question for the projector.
import { fill, find, findAll, html, showIf } from "../../common/www/dom.js";
import { defineElement } from "../../www/app/element.js";
import { temporaryPlaces } from "../../www/app/store.js";
import { withSettings } from "../../www/dialogs/snippets.js";
import { bindProjector } from "../projector.js";
import { actionButton } from "./notices.js";

/** @import { HandInRow, MarkedItem } from "../../pkg/submissions.js" */

/** @type {Partial<Record<MarkedItem["outcome"], string>>} */
const OUTCOMES = { playing: "unfinished", "out-of-time": "out of time", "not-kept": "moves not kept" };

const dialog = /** @type {HTMLDialogElement} */ (find(document, "#viewer"));
const stage = find(dialog, ".stage");
/** What the student answered, for each element that shows a question of theirs. @type {WeakMap<Element, string>} */
const answers = new WeakMap();

defineElement({
  kind: "viewer",
  places: temporaryPlaces,
  onOpen(app) {
    const answer = answers.get(app.root.host);
    if (answer) app.send({ showAnswer: answer });
  },
});
const show = bindProjector(dialog);
dialog.addEventListener("decide", () => dialog.close());
dialog.addEventListener("close", () => dialog.open || stage.replaceChildren());

/** @param {MarkedItem} item */
const mistakesIn = ({ mistakes }) => mistakes.reduce((sum, { count }) => sum + count, 0);

/** @param {HandInRow} row */
export function showStudent({ student: name, score, assignment, settings, concerns, items, actions }) {
  const notes = [`${[assignment, settings].filter(Boolean).join(": ")}.`, ...concerns.map(({ text }) => text)];
  open(
    score === null ? name : `${name}: ${score}`,
    notes.join(" "),
    items.map(tab),
    actions.map((action) => actionButton(action, name)),
  );
  const worst = items.filter(({ review }) => review).sort((one, other) => mistakesIn(other) - mistakesIn(one))[0];
  if (worst) findAll(dialog, ".items button")[items.indexOf(worst)].click();
  else fill(stage, html("p", {}, "There are no moves to review."));
}

/** @param {string} question Its settings, as in an address. */
export function showQuestion(question) {
  // The mistake's name would give the answer away.
  open("A question for the room", "This position comes from the class's own work.", [], []);
  play(question);
}

/** @param {string} title @param {string} note @param {HTMLElement[]} tabs @param {HTMLElement[]} actions */
function open(title, note, tabs, actions) {
  fill(find(dialog, "h2"), title);
  fill(find(dialog, "small"), note);
  find(dialog, ".items").replaceChildren(...tabs, ...actions);
  showIf(find(dialog, ".items"), tabs.length + actions.length);
  show();
}

/** @param {MarkedItem} item @param {number} index */
function tab({ outcome, score, assisted, mistakes, review, answer }, index) {
  const facts = [OUTCOMES[outcome] ?? outcome, answer === null && score, assisted && "with help"];
  const button = html(
    "button",
    { type: "button", "aria-pressed": "false", ...(review ? {} : { disabled: "" }) },
    `${answer === null ? "Hunt" : "Question"} ${index + 1} `,
    html("small", {}, facts.filter((fact) => fact || fact === 0).join(", ")),
  );
  button.title = mistakes.map(({ title }) => title).join(", ");
  button.addEventListener("click", () => {
    for (const other of findAll(dialog, ".items [aria-pressed]"))
      other.setAttribute("aria-pressed", String(other === button));
    play(String(review), answer);
  });
  return button;
}

/** In a new element each time, so that nothing of the last is left. @param {string} query @param {string | null} [answer] */
function play(query, answer) {
  const element = withSettings(html("find-your-dogs"), new URLSearchParams(query));
  if (answer) answers.set(element, answer);
  stage.replaceChildren(element);
}
