// Opens the dialog that the view names, and fills it in.
import { fill, find } from "../../common/www/dom.js";
import { drawStory } from "../screens/story.js";
import { drawAsk } from "./ask.js";
import { drawCalendar } from "./calendar.js";
import { drawLanguages } from "./languages.js";
import { drawProgressFile } from "./progress-file.js";
import { drawShare } from "./share.js";
import { drawStatistics } from "./statistics.js";
import { drawUnfinished } from "./unfinished.js";

/** @param {ShadowRoot} root @param {import("../app/state.js").PageState} state */
export function drawDialog(root, state) {
  const { dialog } = state.view;
  const dialogs = [...root.querySelectorAll("dialog")];
  const box = dialogs.find(({ className }) => className === dialog?.name);
  if (box && dialog) {
    if (dialog.name === "logbook") drawStory(box, dialog, state.words);
    if (dialog.name === "statistics") drawStatistics(box, dialog, state);
    if (dialog.name === "calendar") drawCalendar(box, dialog, state);
    if (dialog.name === "progressFile") drawProgressFile(box, state);
    if (dialog.name === "unfinished") drawUnfinished(box, dialog, state);
    if (dialog.name === "languages") drawLanguages(box, state);
    if (dialog.name === "share") drawShare(box, dialog, state);
    if (dialog.name === "ask") drawAsk(box, dialog, state);
    if ("costs" in dialog) fill(find(box, ".costs"), state.words.join(dialog.costs.map(state.words.format)));
  }
  const open = dialogs.find(({ open }) => open);
  if (open === box) return;
  // A modal dialog would freeze the page around the game, so only the game is made inert.
  const table = find(root, ".table");
  // Closing gives the focus back to the button that opened it, which must not be inert by then.
  table.inert = false;
  open?.close();
  box?.show();
  table.inert = Boolean(box);
}
