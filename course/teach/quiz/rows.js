// The list of a quiz's questions, each with its answer and what can be done to it.
import { find, html } from "../../../common/www/dom.js";
import { english } from "../../../www/app/words.js";
import { QUESTION_KINDS } from "../../../www/dialogs/ask.js";
import { cluesOf, keyOf, mapOf } from "./figure.js";

/** @import { QuizEntry } from "../../../www/app/engine.js" */
/** @import { Description } from "./describe.js" */

const LONGEST_LINE = 140;

/** Each control has a `name`, which says what it does to the row. @param {QuizEntry[]} entries @param {number} index @param {Description} question */
export function rowOf(entries, index, question) {
  const { query, line } = entries[index];
  const name = `question ${index + 1}`;
  /** @param {string} action @param {string} text @param {string} label */
  const button = (action, text, label, isPossible = true) =>
    html("button", { type: "button", name: action, "aria-label": label, "aria-disabled": String(!isPossible) }, text);
  const villain = english.say("ask.villain");
  const kinds = QUESTION_KINDS.map((value) =>
    html(
      "option",
      { value, ...(query.endsWith(`ask=${value}`) && { selected: "" }) },
      english.say(`ask.${value}`, { villain }),
    ),
  );
  const field = {
    name: "line",
    value: line,
    maxlength: LONGEST_LINE,
    dir: "auto",
    autocomplete: "off",
    placeholder: `Your own line, up to ${LONGEST_LINE} characters`,
  };
  const row = html(
    "li",
    {},
    html(
      "div",
      { class: "asked" },
      html("b", { class: "roundel" }, String(index + 1)),
      html("select", { name: "ask", "aria-label": `What ${name} asks` }, ...kinds),
    ),
    html("div", { class: "worked" }),
    html("input", { ...field, "aria-label": `Your line for ${name}` }),
    html(
      "div",
      { class: "buttons" },
      button("up", "↑", `Move ${name} up`, index > 0),
      button("down", "↓", `Move ${name} down`, index < entries.length - 1),
      button("replace", "Replace", `Replace ${name}`),
      button("remove", "Remove", `Remove ${name}`),
    ),
  );
  const same = entries.findIndex((entry) => entry.query === query);
  if (same < index) find(row, ".worked").append(html("p", { class: "fault" }, `This repeats question ${same + 1}.`));
  if ("refusal" in question) {
    find(row, ".worked").append(html("p", { class: "fault" }, english.format(question.refusal)));
    return row;
  }
  const { answer, reasons } = keyOf(question, english);
  const facts = english.join(question.screen.facts.map(english.format));
  const task = question.screen.kind === "sure-win" ? english.format(question.screen.task) : facts;
  find(row, ".worked").append(
    cluesOf(question, english),
    html("small", {}, task),
    answer,
    html("details", {}, html("summary", {}, "Why"), reasons),
  );
  find(row, ".asked").after(mapOf(question, true));
  return row;
}
