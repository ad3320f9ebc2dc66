// Takes in pasted text and dropped or chosen files, and says what came of each.
import { readerOf } from "../../common/www/catalogue.js";
import { fill, find, html } from "../../common/www/dom.js";
import { messageOf } from "../../common/www/errors.js";
import { findCodes, mostBytes } from "../../pkg/submissions.js";
import { marking } from "../../text/en.json";
import { counted } from "../counted.js";

/** @import { StoredSubmissions } from "./stored-submissions.js" */

const PASTED = "the pasted text";
/** How many of the files with no code are named. */
const MOST_FAULTS = 10;

/** @param {StoredSubmissions} stored @param {Promise<unknown>} started The engine. */
export function bindIntake(stored, started) {
  const box = /** @type {HTMLTextAreaElement} */ (find(document, "#intake textarea"));
  const chooser = /** @type {HTMLInputElement} */ (find(document, "#intake input"));
  const take = (/** @type {File[]} */ files) => started.then(() => takeFiles(stored, files));
  /** Text that gave nothing stays in the box. @param {string} text */
  async function takeText(text) {
    box.value = "";
    if (!(await take([new File([text], PASTED)])) && text.length < mostBytes()) box.value ||= text;
  }

  find(document, "#add").addEventListener("click", () => (box.value.trim() ? takeText(box.value) : box.focus()));
  // Straight from the clipboard, since a box is slow to lay out a long text.
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    const files = [...(event.clipboardData?.files ?? [])];
    if (document.querySelector("dialog[open]") || (text && box.value && event.target === box)) return;
    event.preventDefault();
    if (text) takeText(text);
    else if (files.length > 0) take(files);
  });
  // A phone's keyboard may paste without saying so.
  box.addEventListener("input", async (event) => {
    if (event instanceof InputEvent && event.data?.length === 1) return;
    await started;
    if (hasCodes(box.value)) takeText(box.value);
  });
  chooser.addEventListener("change", () => {
    take([...(chooser.files ?? [])]);
    // So that the same file can be chosen again.
    chooser.value = "";
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    const text = event.dataTransfer?.getData("text");
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) take(files);
    else if (text) takeText(text);
  });
}

/** Text past a limit counts as having some, so that taking it explains the limit. @param {string} text */
function hasCodes(text) {
  try {
    return findCodes(PASTED, new TextEncoder().encode(text), 0).length > 0;
  } catch {
    return true;
  }
}

/** Returns how many codes were added. @param {StoredSubmissions} stored @param {File[]} files */
async function takeFiles(stored, files) {
  const faults = [];
  let codes = 0;
  for (const file of files) {
    try {
      // One byte too many is enough to be refused.
      const found = stored.add(file.name, new Uint8Array(await file.slice(0, mostBytes() + 1).arrayBuffer()));
      codes += found;
      if (!found) faults.push(readerOf(marking).say("class.none", { source: file.name }));
    } catch (error) {
      faults.push(
        error instanceof DOMException
          ? `${file.name} can't be read. If it is a folder, drop the files in it.`
          : messageOf(error),
      );
    }
  }
  const more = faults.splice(MOST_FAULTS).length;
  if (more > 0) faults.push(`And ${counted(more, "more file")} gave nothing.`);
  await stored.catchUp();
  fill(
    find(document, "#outcome"),
    ...(codes > 0 ? [html("p", {}, `Found ${counted(codes, "code")}.`)] : []),
    ...faults.map((fault) => html("p", { class: "fault" }, fault)),
  );
  return codes;
}
