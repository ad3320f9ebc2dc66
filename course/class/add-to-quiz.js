// Adds a position from the class's own work to the teacher's draft of a quiz.
import { fill, find, html } from "../../common/www/dom.js";
import { messageOf } from "../../common/www/errors.js";
import { isAllSaved } from "../../common/www/storage.js";
import { startEngine } from "../../www/app/engine.js";
import { english } from "../../www/app/words.js";
import { codeOf, setupOfQuiz, storeDraft, storedDraft } from "../quiz-draft.js";

/** @param {string} query */
export async function addToQuiz(query) {
  const news = await add(query).catch(messageOf);
  const line = find(document, "#mistakes .added");
  fill(line, `${news} `, html("a", { href: "teach.html?kind=quiz" }, "Open my quiz"));
  line.focus();
}

/** Returns what happened. @param {string} query */
async function add(query) {
  await startEngine();
  const draft = setupOfQuiz(storedDraft());
  const [fault] = draft.faults();
  if (fault) return `Your quiz can't be opened, so nothing was added. ${english.format(fault.cause)}`;
  const entries = setupOfQuiz(codeOf([{ query, line: "" }])).quizEntries();
  const known = draft.quizEntries().findIndex((entry) => entry.query === entries[0].query);
  if (known >= 0) return `That is question ${known + 1} of your quiz already.`;
  storeDraft(codeOf([...draft.quizEntries(), ...entries]));
  return `Added as question ${draft.quizEntries().length + 1}.${isAllSaved() ? "" : ` ${english.say("caption.unsaved")}`}`;
}
