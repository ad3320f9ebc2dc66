// A dialog that fills the window. Back closes it, as it would leave any other page.

const MARK = "projector";

/** Returns what opens it. @param {HTMLDialogElement} dialog */
export function bindProjector(dialog) {
  addEventListener("popstate", () => history.state === MARK || dialog.close());
  dialog.addEventListener("close", () => history.state === MARK && !dialog.open && history.back());
  return () => {
    if (history.state !== MARK) history.pushState(MARK, "");
    dialog.showModal();
  };
}
