// A companion game's one box: which screen it shows, and what it says.
import { find, findAll } from "../dom.js";
import { showNotice, showScreen, speak } from "../screen.js";

export const root = find(document, ".game");
/** @type {(() => void) | undefined} */
let onDiscard;

/** If that hides the focus, it goes to the first `data-focus` in sight. @param {string} screen @param {string[]} modes */
export function show(screen, ...modes) {
  const focused = document.activeElement;
  showScreen(root, screen, { modes });
  if (focused && root.contains(focused) && !isInSight(focused)) {
    findAll(root, "[data-focus]").find(isInSight)?.focus({ preventScroll: true });
  }
}

/** @param {Element} element */
const isInSight = (element) => element.getClientRects().length > 0;

/** @param {string} text */
export const announce = (text) => speak(root, text);

/** Empty text hides the notice. @param {string} text @param {() => void} [discard] What a Discard button should do. */
export function notify(text, discard) {
  onDiscard = discard;
  showNotice(root, text, Boolean(discard));
}

export function discard() {
  onDiscard?.();
  notify("");
}
