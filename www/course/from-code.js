// Asks for a hand-in code to carry on from.
import { fill, find } from "../../common/www/dom.js";

/** @import { PageState } from "../app/state.js" */

/** @param {ParentNode} root */
const codeField = (root) => /** @type {HTMLTextAreaElement} */ (find(root, ".fromCode textarea"));

/** @param {import("../app/app.js").App} app */
export const takeUpCode = (app) => app.send({ takeUpCode: codeField(app.root).value });

/** @param {ParentNode} root @param {PageState} state */
export function drawFromCode(root, { view: { dialog, isWaiting }, words }) {
  const fault = dialog?.name === "fromCode" && !isWaiting && dialog.fault;
  fill(find(root, ".fromCode .fault"), ...(fault ? [words.format(fault)] : []));
  codeField(root).setAttribute("aria-invalid", String(Boolean(fault)));
  // The next student at this computer must not find it.
  if (dialog?.name !== "fromCode") codeField(root).value = "";
}
