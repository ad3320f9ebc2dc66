// Handing in: the student's name, their code, and the ways to pass it on.
import { copyFrom } from "../../common/www/clipboard.js";
import { fill, find, showIf } from "../../common/www/dom.js";
import { download } from "../../common/www/download.js";

/** @import { App } from "../app/app.js" */
/** @import { DialogNamed, PageState } from "../app/state.js" */

/** @param {ParentNode} root */
const nameField = (root) => /** @type {HTMLInputElement} */ (find(root, ".name input"));
/** @param {ParentNode} root */
const idField = (root) => /** @type {HTMLInputElement} */ (find(root, ".id input"));
/** @param {ParentNode} root */
const codeBox = (root) => /** @type {HTMLTextAreaElement} */ (find(root, ".handing textarea"));

/** @type {import("../app/commands.js").Commands} */
export const HAND_IN_COMMANDS = {
  name: (app) => app.send({ name: [nameField(app.root).value, idField(app.root).value] }, { copied: undefined }),
  copyCode: withCode(copyCode),
  shareCode: withCode((app, heading, code) =>
    // A frame may not be allowed to share. An abort means that the student closed the share menu.
    navigator
      .share({ text: `${heading}\n${code}\n` })
      .catch((error) => (error.name === "AbortError" ? undefined : copyCode(app))),
  ),
  saveCode: withCode((app, heading, code) => {
    download(`${heading}.txt`, `${heading}\n${code}\n`, "text/plain");
    report(app, "saved");
  }),
};

/** Puts the focus on the code, or on the name that it lacks. @param {App} app @param {import("../app/engine.js").HandInView} handIn */
export function leadToCode(app, { code, fault }) {
  const { say, format } = app.state.words;
  const field = code ? codeBox(app.root) : nameField(app.root);
  find(app.root, ".handing").scrollIntoView({ block: "nearest" });
  field.focus();
  field.select();
  app.announce(fault ? format(fault) : say(code ? "hand-in.advice" : "hand-in.name-first"));
}

/** @param {HTMLElement} box @param {DialogNamed<"results">} results @param {PageState} state */
export function drawHandIn(
  box,
  { handIn, student, studentId, toGo, mayStartAfresh },
  { words: { say, format, join }, copied },
) {
  const choice = (/** @type {string} */ command) => find(box, `[data-do="${command}"]`);
  showIf(choice("show:handIn"), !handIn);
  showIf(choice("copyCode"), handIn);
  showIf(choice("saveCode"), handIn);
  showIf(choice("shareCode"), handIn && "share" in navigator);
  showIf(find(box, ".handing"), handIn);
  for (const part of [codeBox(box), find(box, ".printed")]) fill(part, handIn?.code ?? "");
  fill(find(box, ".fault"), ...(handIn?.fault ? [format(handIn.fault)] : []));
  // Setting the same text again would interrupt an input method.
  if (nameField(box).value !== student) nameField(box).value = student;
  if (idField(box).value !== studentId) idField(box).value = studentId;
  idField(box).placeholder = say("hand-in.optional");
  nameField(box).setAttribute("aria-invalid", String(Boolean(handIn?.fault)));
  codeBox(box).placeholder = say("hand-in.name-first");
  const unfinished = toGo > 0 ? [say("hand-in.unfinished"), mayStartAfresh && say("hand-in.elsewhere")] : [];
  fill(find(box, ".advice"), join([handIn?.code && say(`hand-in.${copied ?? "advice"}`), ...unfinished]));
}

/** @param {App} app */
async function copyCode(app) {
  report(app, (await copyFrom(codeBox(app.root))) ? "copied" : "selected");
}

/** Makes a command that needs a code. Without one, it leads back to the name. @param {(app: App, heading: string, code: string) => unknown} act */
function withCode(act) {
  return (/** @type {App} */ app) => {
    const { view, words } = app.state;
    if (view.dialog?.name !== "results" || !view.dialog.handIn?.code) return app.send({ show: "handIn" });
    const { student, assignment, handIn } = view.dialog;
    return act(app, `${student.trim()}, ${assignment ?? words.say("title")}`, String(handIn.code));
  };
}

/** @param {App} app @param {NonNullable<PageState["copied"]>} copied */
function report(app, copied) {
  app.update({ copied });
  find(app.root, ".advice").scrollIntoView({ block: "nearest" });
  app.announce(app.state.words.say(`hand-in.${copied}`));
}
