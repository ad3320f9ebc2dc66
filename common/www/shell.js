// What the companion games' pages have in common: screens, dialogs, notices, sound and one live region.
import { art, create, find, findAll, html, redraw, svg } from "./dom.js";
import { bindPointer } from "./input.js";
import { failure, fetchText, messageOf } from "./loading.js";
import { REFUSED, Synth } from "./synth.js";

/** @typedef {Record<string, (number: number) => unknown>} Commands */

const GAMES = { "Find Your Dogs": "", Battleships: "battleships/", Ark: "ark/", Escape: "escape/" };

export const root = find(document, ".game");
export const synth = new Synth();
/** What the notice's Discard button does. @type {(() => void) | undefined} */
let discard;
let hasChosenSound = false;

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
    furnish();
    root.removeAttribute("aria-busy");
    start();
  } catch (error) {
    root.replaceWith(failure(document.title, error));
  }
}

/** Adds the parts that every page has. */
function furnish() {
  const button = (/** @type {string} */ command, /** @type {string} */ label) =>
    html("button", { type: "button", "data-do": command }, label);
  const speaker = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, art("muted"), art("loud"));
  const sound = { type: "button", "data-do": "sound", "aria-label": "Sound", title: "Sound", "aria-pressed": "false" };
  const notice = html(
    "div",
    { class: "notice", hidden: "" },
    html("p"),
    button("discard", "Discard it"),
    button("dismiss", "OK"),
  );
  find(root, ".bar").append(create(html("button", sound, speaker)));
  find(root, ".bar").after(create(notice));
  root.append(create(html("p", { class: "announcer unseen", role: "status", "aria-live": "polite" })));

  const others = Object.entries(GAMES).filter(
    ([, folder]) => !folder || !new URL(".", location.href).pathname.endsWith(`/${folder}`),
  );
  redraw(find(root, ".links"), ...others.map(([name, folder]) => html("a", { href: `../${folder}` }, name)));
  // In a frame, they would lead out of somebody's course.
  if (parent !== window) find(root, ".links").remove();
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
    sound: toggleSound,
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

function toggleSound() {
  hasChosenSound = true;
  find(root, "[data-do=sound]").setAttribute("aria-pressed", `${synth.toggle()}`);
}

/** For a player who has asked to hear something, and has not turned the sound off. */
export function inviteSound() {
  if (!hasChosenSound) toggleSound();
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
