// Dialogs that cover the game alone. A modal one would freeze the page that it is embedded in.
import { find } from "./common/www/dom.js";

export class Dialogs {
  #root;
  /** @type {{ dialog: HTMLDialogElement, opener: Element | null } | undefined} */
  #showing;

  /** @param {ShadowRoot} root */
  constructor(root) {
    this.#root = root;
  }

  get isOpen() {
    return Boolean(this.#showing);
  }

  /** @param {string} name A dialog's class. */
  open(name) {
    this.close();
    const dialog = /** @type {HTMLDialogElement} */ (find(this.#root, `dialog.${name}`));
    this.#showing = { dialog, opener: this.#root.activeElement };
    find(this.#root, ".table").inert = true;
    dialog.show();
    return dialog;
  }

  close() {
    if (!this.#showing) return;
    const { dialog, opener } = this.#showing;
    this.#showing = undefined;
    find(this.#root, ".table").inert = false;
    dialog.close();
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  }
}
