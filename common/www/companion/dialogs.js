// Modal dialogs. A live region falls silent outside one, so it is taken along.
import { find } from "../dom.js";
import { root } from "./shell.js";

/** @returns {HTMLDialogElement | null} */
export const currentDialog = () => root.querySelector("dialog[open]");

const placeAnnouncer = () => (currentDialog() ?? root).append(find(root, ".announcer"));

/** @param {string} name A dialog's class. */
export function openDialog(name) {
  closeDialog();
  const dialog = /** @type {HTMLDialogElement} */ (find(root, `dialog.${name}`));
  // Escape closes a dialog without any of our code running.
  dialog.onclose = () => currentDialog() ?? placeAnnouncer();
  dialog.showModal();
  placeAnnouncer();
  return dialog;
}

export function closeDialog() {
  if (!currentDialog()) return;
  currentDialog()?.close();
  placeAnnouncer();
}
