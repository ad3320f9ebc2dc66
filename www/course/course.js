// The screens of questions and activities. They load only for a session that may show one.
import activityLook from "./activity.css";
import { drawActivity } from "./activity.js";
import bar from "./bar.html";
import chapters from "./chapters.svg";
import foot from "./foot.html";
import { drawFromCode, takeUpCode } from "./from-code.js";
import { HAND_IN_COMMANDS } from "./hand-in.js";
import { drawNote } from "./note.js";
import print from "./print.css";
import questionLook from "./question.css";
import question from "./question.html";
import { drawQuestion } from "./question.js";
import mapLook from "./question-map.css";
import { drawQuestionMap } from "./question-map.js";
import wideLook from "./question-wide.css";
import results from "./results.html";
import { drawResults } from "./results.js";

export { leadToCode } from "./hand-in.js";
export { spokenQuestion } from "./spoken.js";

export const MARKUP = {
  ".game": chapters + results,
  ".table": question,
  ".bar": bar,
  ".foot": foot,
  ".map": '<p class="note" aria-hidden="true" hidden></p>',
};
export const STYLES = activityLook + print + mapLook + questionLook + wideLook;

/** @type {import("../app/commands.js").Commands} */
export const COMMANDS = {
  ...HAND_IN_COMMANDS,
  takeUpCode,
  leaveQuestion: ({ parts }) => location.assign(parts.host.kind === "dailyPuzzle" ? "index.html" : location.pathname),
};

/** @param {ParentNode} root @param {import("../app/state.js").PageState} state */
export function drawCourse(root, state) {
  const { screen, dialog } = state.view;
  const shown = screen.name === "question" ? screen : undefined;
  if (shown) drawQuestion(root, shown, state);
  drawQuestionMap(root, shown, state);
  drawNote(root, shown, state);
  drawActivity(root, state);
  drawFromCode(root, state);
  if (dialog?.name === "results") drawResults(root, dialog, state);
}
