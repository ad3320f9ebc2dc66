// Which dialog suits a battle as it stands. One whose words have stopped being true is closed.
import { closeDialog, currentDialog } from "../../../common/www/companion/dialogs.js";
import { canInvite, isOver } from "./words.js";

/** @import { Situation } from "./computer.js" */

/** When each dialog's words are true, by its class. @type {Record<string, (situation: Situation) => boolean>} */
const IS_TRUE = {
  invite: canInvite,
  "ask-away": ({ match }) => match?.isConnected === false,
  "ask-end": ({ match }) => match?.isConnected === true && match.opponent === "awaited",
  "ask-leave": ({ view, match }) => match?.isConnected === true && match.opponent !== "awaited" && !isOver(view),
  "ask-resign": ({ view, match }) => match?.isConnected !== false && !isOver(view),
};

/** The first of these dialogs that is true. @param {Situation | undefined} situation @param {string[]} names */
export const dialogFor = (situation, ...names) => names.find((name) => situation && IS_TRUE[name](situation));

/** @param {Situation} situation */
export function closeOutdatedDialog(situation) {
  if (IS_TRUE[currentDialog()?.className ?? ""]?.(situation) === false) closeDialog();
}
