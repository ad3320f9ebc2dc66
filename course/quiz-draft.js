// The quiz that a teacher is making. It is kept as its code and its title. Both the teachers' page and the class page add to it.
import { quizCode, Setup } from "../www/app/engine.js";
import { placeAt } from "../www/app/store.js";

/** @import { QuizEntry } from "../www/app/engine.js" */

const place = placeAt("find-your-dogs:quiz:1");

export const storedDraft = () => place.read()[0] ?? "";
export const storedTitle = () => place.read()[1] ?? "";
/** @param {string} code */
export const storeDraft = (code, title = storedTitle()) => place.write(code ? [code, title] : []);

/** Empty for no questions. Throws if they make no quiz. @param {QuizEntry[]} entries */
export const codeOf = (entries) => (entries.length > 0 ? quizCode(entries) : "");
/** @param {string} code */
export const setupOfQuiz = (code) => new Setup([["quiz", code]]);
