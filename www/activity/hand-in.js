// Handing in: the student's name, their code, and the ways to pass it on.
import { copyFrom } from "../../common/www/clipboard.js";
import { fill, find, showIf } from "../../common/www/dom.js";
import { download } from "../../common/www/download.js";
import { messageOf } from "../../common/www/errors.js";

/** @import { App } from "../app/app.js" */
/** @import { Words } from "../app/words.js" */
/** @import { Results } from "./results.js" */

/** @param {ParentNode} root */
const nameField = (root) => /** @type {HTMLInputElement} */ (find(root, ".results input"));
/** @param {ParentNode} root */
const codeBox = (root) => /** @type {HTMLTextAreaElement} */ (find(root, ".handing textarea"));

/** @type {Record<string, (app: App) => unknown>} */
export const handInCommands = {
  async handIn(app) {
    if (app.state.dialog !== "results" && !(await app.send("activity.results"))) return;
    const { code, fault } = writeCode(app);
    const field = code ? codeBox(app.root) : nameField(app.root);
    find(app.root, ".handing").scrollIntoView({ block: "nearest" });
    field.focus();
    field.select();
    app.announce(fault ?? app.state.words.say(code ? "hand-in.advice" : "hand-in.name-first"));
  },
  async copyCode(app) {
    if (hasCode(app)) report(app, (await copyFrom(codeBox(app.root))) ? "copied" : "selected");
  },
  // It fails when the student closes the sheet, and where a frame may not share. The code is still there to copy.
  shareCode: (app) => hasCode(app) && navigator.share({ text: letter(app) }).catch(() => undefined),
  saveCode(app) {
    if (!hasCode(app)) return;
    download(`${heading(app)}.txt`, letter(app), "text/plain");
    report(app, "saved");
  },
};

/** A gradebook knows its student, and keeps nothing in the browser. @param {App} app */
export function storedName({ task: { store }, storage, state }) {
  if (!store.key) return state.results?.name ?? store.studentName ?? "";
  return storage.readLines("localStorage", `${store.key}:name-1`)[0] ?? "";
}

/** @param {App} app */
export const forgetName = (app) => storeName(app, "");

/** @param {App} app @param {string} name */
export function bindName(app, name) {
  const field = nameField(app.root);
  field.value = name;
  field.oninput = () => {
    const { results } = app.state;
    storeName(app, field.value);
    app.update({ results: results && { ...results, name: field.value } });
    if (results?.handing) writeCode(app);
  };
  field.onkeydown = ({ key, isComposing }) => void (key === "Enter" && !isComposing && app.send("activity.handIn"));
}

/** @param {HTMLElement} dialog @param {Results} results @param {number} toGo @param {Words} words */
export function drawHandIn(dialog, { handing }, toGo, { say, told }) {
  const choice = (/** @type {string} */ verb) => find(dialog, `[data-do="activity.${verb}"]`);
  showIf(choice("handIn"), !handing);
  showIf(choice("copyCode"), handing);
  showIf(choice("saveCode"), handing);
  showIf(choice("shareCode"), handing && "share" in navigator);
  showIf(find(dialog, ".handing"), handing);
  for (const box of [codeBox(dialog), find(dialog, ".printed")]) fill(box, handing?.code ?? "");
  fill(find(dialog, ".fault"), ...(handing?.fault ? [told(handing.fault)] : []));
  nameField(dialog).setAttribute("aria-invalid", String(Boolean(handing?.fault)));
  codeBox(dialog).placeholder = say("hand-in.name-first");
  const advice = [handing?.code && say(`hand-in.${handing.done ?? "advice"}`), toGo > 0 && say("hand-in.unfinished")];
  fill(find(dialog, ".advice"), advice.filter(Boolean).join(" "));
}

/** @param {App} app @param {string} name */
function storeName({ task: { store }, storage }, name) {
  if (store.key) storage.writeLines("localStorage", `${store.key}:name-1`, name ? [name] : []);
}

/** @param {App} app */
function writeCode(app) {
  const { results, overview } = app.state;
  /** @type {Results["handing"]} */
  let handing;
  try {
    handing = { code: app.task.setup.handIn(overview.record.text, results?.name ?? "") };
  } catch (error) {
    // A name that has yet to be typed is no fault.
    handing = results?.name ? { fault: messageOf(error) } : {};
  }
  app.update({ results: results && { ...results, handing } });
  return handing;
}

/** Without one, the student is led back to their name. @param {App} app */
function hasCode(app) {
  const code = app.state.results?.handing?.code;
  if (!code) app.send("activity.handIn");
  return Boolean(code);
}

/** @param {App} app @param {"copied" | "selected" | "saved"} done */
function report(app, done) {
  const { results, words } = app.state;
  app.update({ results: results && { ...results, handing: { ...results.handing, done } } });
  find(app.root, ".advice").scrollIntoView({ block: "nearest" });
  app.announce(words.say(`hand-in.${done}`));
}

/** @param {App} app */
const heading = ({ state: { results, overview, words } }) =>
  `${results?.name.trim()}, ${overview.assignment ?? words.say("title")}`;

/** The code, under a line that people can read. @param {App} app */
const letter = (app) => `${heading(app)}\n${app.state.results?.handing?.code}\n`;
