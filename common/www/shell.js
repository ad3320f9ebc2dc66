// What the companion games' pages have in common: screens, dialogs, notices, sound and one live region.
import { find, findAll } from "./dom.js";
import { bindPointer } from "./input.js";
import { failure, fetchText, messageOf } from "./loading.js";
import { REFUSED, Synth } from "./synth.js";

/** @typedef {Record<string, (number: number) => unknown>} Commands */

export const root = find(document, ".game");
export const synth = new Synth();
/** What the notice's Discard button does. @type {(() => void) | undefined} */
let discard;

/**
 * Calls `start` once the engine and the drawings have arrived, or else says what went wrong.
 * @param {Promise<unknown>} engine @param {(string | Promise<string>)[]} drawings @param {() => void} start
 */
export async function launch(engine, drawings, start) {
  try {
    const draw = async () => {
      const sheets = await Promise.all([fetchText("common/www/art.svg"), fetchText("common/www/sea.svg"), ...drawings]);
      document.body.insertAdjacentHTML("beforeend", sheets.join(""));
    };
    await Promise.all([engine, draw()]);
    // Another page's links lead out of the course that frames this one.
    for (const links of findAll(root, ".links")) if (parent !== window) links.remove();
    root.removeAttribute("aria-busy");
    start();
  } catch (error) {
    root.replaceWith(failure(document.title, error));
  }
}

/**
 * Runs the command that a `data-do` names. One that throws is refused aloud, and `refuse` shows why.
 * @param {Commands} own @param {(why: string) => void} refuse @returns {(name: string, number?: number) => void}
 */
export function bindCommands(own, refuse) {
  /** @type {Commands} */
  const commands = {
    rules: () => openDialog("rules"),
    close: closeDialog,
    dismiss: () => notify(""),
    discard: () => [discard?.(), notify("")],
    sound: () => find(root, "[data-do=sound]").setAttribute("aria-pressed", `${synth.toggle()}`),
    ...own,
  };
  const send = (/** @type {string} */ name, number = Number.NaN) => {
    try {
      commands[name]?.(number);
    } catch (error) {
      refuse(messageOf(error));
      announce(messageOf(error));
      synth.perform([REFUSED]);
    }
  };
  bindPointer(root, send);
  // A held key would press a button again and again.
  root.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  return send;
}

/**
 * Shows what lists this screen, or one of its `modes`, in `data-on`.
 * If that hides the focus, it goes to the first `data-focus` in sight.
 * @param {string} screen @param {string[]} modes
 */
export function show(screen, ...modes) {
  const focused = document.activeElement;
  root.dataset.screen = screen;
  for (const part of findAll(root, "[data-on]")) {
    part.toggleAttribute(
      "hidden",
      !part.dataset.on?.split(" ").some((name) => name === screen || modes.includes(name)),
    );
  }
  if (focused && root.contains(focused) && !isInSight(focused)) {
    findAll(root, "[data-focus]").find(isInSight)?.focus({ preventScroll: true });
  }
}

/** @param {Element} element */
function isInSight(element) {
  return element.getClientRects().length > 0;
}

/** For screen readers. @param {string} text */
export function announce(text) {
  // A new node, so that the same words are read again.
  find(root, ".announcer").replaceChildren(text);
}

/** Empty text hides the notice. @param {string} text @param {() => void} [onDiscard] */
export function notify(text, onDiscard) {
  const notice = find(root, ".notice");
  if (!text && notice.contains(document.activeElement)) root.focus({ preventScroll: true });
  discard = onDiscard;
  notice.hidden = !text;
  find(notice, "p").textContent = text;
  find(notice, "[data-do=discard]").hidden = !onDiscard;
  if (text) announce(text);
}

/** @param {string} name A dialog's class. */
export function openDialog(name) {
  closeDialog();
  const dialog = /** @type {HTMLDialogElement} */ (find(root, `dialog.${name}`));
  // Outside a modal dialog, a live region falls silent.
  dialog.append(find(root, ".announcer"));
  dialog.onclose = () => root.querySelector("dialog[open]") ?? root.append(find(root, ".announcer"));
  dialog.showModal();
  return dialog;
}

export function closeDialog() {
  const dialog = root.querySelector("dialog[open]");
  if (!(dialog instanceof HTMLDialogElement)) return;
  dialog.close();
  root.append(find(root, ".announcer"));
}

/** The named settings in the page's address, whatever their letter case. @param {string[]} names */
export function addressSettings(names) {
  const given = [...new URLSearchParams(location.search)].map(([key, value]) => [key.trim().toLowerCase(), value]);
  return /** @type {Record<string, string>} */ (Object.fromEntries(given.filter(([name]) => names.includes(name))));
}
