// Works out a question as a student gets it, and its right answer.
import { Session, Setup } from "../../../www/app/engine.js";
import { solve } from "../../../www/app/solve.js";

/** @import { AnswerKey, QuestionScreen, Sentence, View } from "../../../www/app/engine.js" */
/** @typedef {{ view: View, screen: QuestionScreen, key: AnswerKey }} Askable */
/** @typedef {Askable | { refusal: Sentence }} Description */

/** The page is drawn again at each keystroke. @type {Map<string, Description>} */
const known = new Map();

/** @param {string} query @param {URLSearchParams} [settings] Those of the whole quiz, for their names. */
export async function describe(query, settings) {
  const names = [...(settings ?? [])].filter(([name]) => name === "dogs" || name === "villain");
  const pairs = [...new URLSearchParams(query), ...names];
  const description = known.get(String(pairs)) ?? (await workOut(new Setup(pairs)));
  known.set(String(pairs), description);
  return description;
}

/** @param {Setup} setup @returns {Promise<Description>} */
async function workOut(setup) {
  await solve(setup);
  const { refusal } = setup.question();
  if (refusal) return { refusal };
  const { view } = new Session(setup, "plain", []).dispatch({ open: [] });
  return /** @type {Askable} */ ({ view, screen: view.screen, key: setup.answerKey() });
}
