// Saves all of a player's progress as a file, and loads one. The engine says what goes in it, and how it merges.
import { fill, find } from "../../common/www/dom.js";
import { download } from "../../common/www/download.js";
import { askToKeepStorage, isAllSaved, readLines, storedKeys, writeLines } from "../../common/www/storage.js";
import { loadProgress, saveProgress } from "../app/engine.js";

/** @import { App } from "../app/app.js" */

/** No browser lets a site store enough to fill such a file. */
const MOST_MEGABYTES = 20;

/** @returns {import("../app/engine.js").StoredKey[]} */
const everything = () => storedKeys().map((key) => [key, readLines("localStorage", key)]);
const siteFolder = () => new URL(".", location.href).pathname;
/** @param {App} app */
const fileField = ({ root }) => /** @type {HTMLInputElement} */ (find(root, ".progressFile input"));

/** @type {import("../app/commands.js").Commands} */
export const PROGRESS_COMMANDS = {
  saveProgress(app) {
    // The Swedish form of a date is 2027-01-04.
    const file = `find-your-dogs-progress-${new Date().toLocaleDateString("sv")}.txt`;
    download(file, saveProgress(everything(), siteFolder()), "text/plain");
    report(app, app.state.words.say("progress.saved", { file }));
  },
  chooseProgress: (app) => fileField(app).click(),
  loadProgress: load,
};

/** @param {App} app */
async function load(app) {
  const { say, format, join } = app.state.words;
  const refuse = (/** @type {string} */ cause) => report(app, join([cause, say("progress.refused")]), true);
  const [file] = fileField(app).files ?? [];
  if (!file) return;
  // So that choosing the same file again is heard.
  fileField(app).value = "";
  if (file.size > MOST_MEGABYTES * 1e6) return refuse(say("progress.too-large", { most: MOST_MEGABYTES }));
  const text = await file.text().catch(() => undefined);
  if (text === undefined) return refuse(say("progress.unreadable"));
  const { writes, fault } = loadProgress(everything(), siteFolder(), text);
  if (fault) return refuse(format(fault));
  for (const [key, lines] of writes) writeLines("localStorage", key, lines);
  askToKeepStorage();
  app.catchUp();
  if (isAllSaved()) report(app, say(writes.length > 0 ? "progress.loaded" : "progress.nothing-new"));
  else report(app, say("caption.unsaved"), true);
}

/** @param {App} app @param {string} text */
function report(app, text, isFault = false) {
  app.update({ fileOutcome: { text, isFault } });
  find(app.root, ".file-outcome").scrollIntoView({ block: "nearest" });
  app.announce(text);
}

/** @param {Element} box @param {import("../app/state.js").PageState} state */
export function drawProgressFile(box, { fileOutcome }) {
  fill(find(box, ".file-outcome"), ...(fileOutcome ? [fileOutcome.text] : []));
  find(box, ".file-outcome").classList.toggle("fault", Boolean(fileOutcome?.isFault));
}
