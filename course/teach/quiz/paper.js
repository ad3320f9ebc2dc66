// Prints a quiz as a worksheet, or as its key.
import { fill, find, html } from "../../../common/www/dom.js";
import { settingsBlanks } from "../../../www/app/blanks.js";
import { wordsIn } from "../../../www/app/words.js";
import { setupOfQuiz } from "../../quiz-draft.js";
import { describe } from "./describe.js";
import { cluesOf, keyOf, mapOf } from "./figure.js";

/** @import { Words } from "../../../www/app/words.js" */
/** @import { Askable } from "./describe.js" */

const sheet = find(document, "#sheet");
// So that a later Ctrl+P can't print the answers, or a quiz that has changed.
export const clearSheet = () => fill(sheet);

/** In the students' language. Every question must be one that can be asked. @param {URLSearchParams} settings @param {boolean} isKey */
export async function printQuiz(settings, isKey) {
  const words = await wordsIn([settings.get("lang") ?? ""]);
  const entries = setupOfQuiz(String(settings.get("quiz"))).quizEntries();
  const questions = /** @type {Askable[]} */ (await Promise.all(entries.map(({ query }) => describe(query, settings))));
  const title = settings.get("assignment") ?? words.say("title");
  let explained = "";
  const parts = questions.map((question, index) => {
    const rules = isKey ? "" : rulesFor(question, words);
    // Questions may have rules of their own, so they are given again when they change.
    const isNew = rules !== "" && rules !== explained;
    if (isNew) explained = rules;
    return part(question, index, entries[index].line, words, isKey, isNew ? rules : "");
  });
  sheet.lang = words.language;
  sheet.replaceChildren(
    html("h1", { dir: "auto" }, title),
    isKey ? html("h2", {}, words.say("paper.key")) : html("p", { class: "name" }, words.say("paper.name")),
    isKey ? "" : html("p", {}, words.say("paper.how", { villain: questions[0].view.names.villain })),
    ...parts,
  );
  print();
}

/** What a flight and a call do, where the answer is one of them. @param {Askable} question @param {Words} words */
function rulesFor({ screen, view }, { say, join }) {
  const blanks = settingsBlanks(view, say);
  return ["move", "sure-win"].includes(screen.kind) ? join([say("rules.fly", blanks), say("rules.call", blanks)]) : "";
}

/** @param {Askable} question @param {number} index @param {string} line @param {Words} words @param {boolean} isKey @param {string} rules */
function part(question, index, line, words, isKey, rules) {
  const { title, task, facts, kind } = question.screen;
  const { say, format, join } = words;
  const isProof = kind === "sure-win" && !isKey;
  const rule = isProof && say("guide.sure-win", { villain: question.view.names.villain });
  const text = html(
    "div",
    {},
    html("h2", {}, `${index + 1}. ${format(title)}`),
    line && html("p", { class: "line", dir: "auto" }, line),
    cluesOf(question, words),
    html("p", {}, join([format(task), ...facts.map(format), rule, isProof && say("paper.first-move")])),
    rules && html("small", { class: "moves" }, rules),
    ...(isKey ? Object.values(keyOf(question, words)) : [html("div", { class: "room" })]),
  );
  return html("div", { class: "part" }, mapOf(question, isKey), text);
}
