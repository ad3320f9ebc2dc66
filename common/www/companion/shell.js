// A companion game's one box: which screen it shows, and what it says.
import { art, button, find, findAll, html, svg } from "../dom.js";
import { showScreen, speak } from "../screen.js";

export const root = find(document, ".game");
/** What a notice offers to do. @typedef {{ label: string, act: () => void }} Remedy */
/** @type {Remedy | undefined} */
let offered;

/** The sound switch, the caption, the notice and the live region. */
export function addSharedParts() {
  const speaker = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, art("muted"), art("loud"));
  const answers = [button("remedy", {}), button("dismiss", {}, "OK")];
  find(root, ".bar").append(
    button("sound", { "aria-label": "Sound", title: "Sound", "aria-pressed": "false" }, speaker),
    html("p", { class: "caption" }),
  );
  find(root, ".bar").after(html("div", { class: "notice", hidden: "" }, html("p"), ...answers));
  root.append(html("p", { class: "announcer unseen", role: "status", "aria-live": "polite" }));
}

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

/** Says under the title if the game was not saved, or has caught up with another tab. @param {string} text */
export function caption(text) {
  const line = find(root, ".caption");
  if (text === line.textContent) return;
  line.replaceChildren(...(text ? [html("b", {}, text)] : []));
  // After whatever the game is about to say.
  if (text) queueMicrotask(() => find(root, ".announcer").append(` ${text}`));
}

/** Empty text hides the notice. @param {string} text @param {Remedy} [remedy] */
export function notify(text, remedy) {
  offered = remedy;
  const notice = find(root, ".notice");
  if (notice.contains(document.activeElement)) root.focus({ preventScroll: true });
  notice.hidden = !text;
  find(notice, "p").textContent = text;
  Object.assign(find(notice, "[data-do=remedy]"), { hidden: !remedy, textContent: remedy?.label });
  if (text) announce(text);
}

export function takeRemedy() {
  const remedy = offered;
  notify("");
  remedy?.act();
}
