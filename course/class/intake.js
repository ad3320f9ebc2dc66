// Takes in pasted text and dropped or chosen files, and says what came of each.
import { fill, find, html } from "../../common/www/dom.js";
import { messageOf } from "../../common/www/errors.js";
import { mostBytes } from "../../pkg/submissions.js";
import { counted } from "../counted.js";
import { filesIn, named } from "./dropped.js";
import { givesNothing, pause } from "./stored-submissions.js";

/** @import { Named } from "./dropped.js" */
/** @import { StoredSubmissions } from "./stored-submissions.js" */
/** @typedef {(done: number, all: number) => void} Progressed */

const PASTED = "the pasted text";
/** How many of the files that gave nothing are named here. */
const MOST_FAULTS = 5;
/** A longer text is not put back in the box. */
const MOST_LETTERS = 1_000_000;

/** @param {StoredSubmissions} stored @param {Promise<unknown>} started The engine. @param {Progressed} progressed */
export function bindIntake(stored, started, progressed) {
  const box = /** @type {HTMLTextAreaElement} */ (find(document, "#intake textarea"));
  const chooser = /** @type {HTMLInputElement} */ (find(document, "#intake input"));
  const take = (/** @type {Named[]} */ files) => started.then(() => takeFiles(stored, files, progressed));
  /** Text that gave nothing stays in the box. @param {string} text */
  async function takeText(text) {
    box.value = "";
    if (!(await take([named(new File([text], PASTED))])) && text.length < MOST_LETTERS) box.value ||= text;
  }

  find(document, "#add").addEventListener("click", () => (box.value.trim() ? takeText(box.value) : box.focus()));
  // Straight from the clipboard, since a box is slow to lay out a long text.
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    const files = [...(event.clipboardData?.files ?? [])];
    if (document.querySelector("dialog[open]") || (text && box.value && event.target === box)) return;
    event.preventDefault();
    if (text) takeText(text);
    else if (files.length > 0) take(files.map(named));
  });
  // A phone's keyboard may paste without saying so.
  box.addEventListener("input", (event) => {
    const isTyped = event instanceof InputEvent && (event.data?.length === 1 || event.inputType.startsWith("delete"));
    if (!isTyped && /fydh\d-/i.test(box.value)) takeText(box.value);
  });
  chooser.addEventListener("change", () => {
    take([...(chooser.files ?? [])].map(named));
    // So that the same file can be chosen again.
    chooser.value = "";
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    const drop = event.dataTransfer;
    if (drop?.files.length) filesIn(drop, started).then(take, (error) => report([], [messageOf(error)]));
    else if (drop?.getData("text")) takeText(drop.getData("text"));
  });
}

/** Returns whether any gave something. @param {StoredSubmissions} stored @param {Named[]} files @param {Progressed} progressed */
async function takeFiles(stored, files, progressed) {
  /** @type {string[]} */
  const faults = [];
  /** @type {import("../../pkg/submissions.js").FileReading[]} */
  const readings = [];
  await stored.addFiles(async (read) => {
    for (const [index, { path, file }] of files.entries()) {
      progressed(index, files.length);
      try {
        // One byte too many is enough to be refused.
        readings.push(read(path, new Uint8Array(await file.slice(0, mostBytes() + 1).arrayBuffer()), path !== PASTED));
      } catch (error) {
        faults.push(error instanceof DOMException ? `${path} can't be read.` : messageOf(error));
      }
    }
    progressed(files.length, files.length);
    await pause();
  });
  report(readings, faults);
  return !readings.every(givesNothing);
}

/** @param {import("../../pkg/submissions.js").FileReading[]} readings @param {string[]} faults */
function report(readings, faults) {
  const count = (/** @type {"codes" | "lists" | "bots"} */ kind) => readings.reduce((sum, one) => sum + one[kind], 0);
  const found = [
    count("codes") > 0 && counted(count("codes"), "code"),
    count("lists") > 0 && counted(count("lists"), "class list"),
    count("bots") > 0 && "the marks of bots",
  ].filter((part) => part !== false);
  const all = [...faults, ...readings.flatMap(({ skipped }) => skipped)];
  const more = all.splice(MOST_FAULTS).length;
  if (more > 0) all.push(`And ${more.toLocaleString("en")} more.`);
  fill(
    find(document, "#outcome"),
    ...(found.length > 0 ? [html("p", {}, `Found ${new Intl.ListFormat("en-AU").format(found)}.`)] : []),
    ...all.map((fault) => html("p", { class: "fault" }, fault)),
  );
}
