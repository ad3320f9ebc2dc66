// The storage keys under which a page keeps its games. `docs/saves.md` gives them.

/** Each page has its own, for each set of settings. @param {string} game @param {string} settings */
export const pageKey = (game, settings) => `${game}:${location.pathname.replace(/index\.html$/, "")}?${settings}`;

/** Frames of one tab share its sessionStorage, so they go by their position. @param {string} key */
export function tabKey(key) {
  return `${key}:${Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(window) + 1}`;
}

/** Whether this is a reload or Back. A frame is told nothing when the page around it is reloaded, so it asks that page. */
export function isReturn() {
  try {
    return [window, top ?? window].some(({ performance }) =>
      performance.getEntriesByType("navigation").some((visit) => visit.toJSON().type !== "navigate"),
    );
  } catch {
    // That page is another origin's. Resuming loses less than starting again would.
    return true;
  }
}

/** Whether the page in the tab is another origin's. Safari then keeps what is stored here only until it closes. */
export function isInForeignFrame() {
  try {
    return top?.origin !== origin;
  } catch {
    return true;
  }
}
