// What every game's box has: screens, a sound switch, a notice and one live region.
import { art, button, create, find, findAll, html, svg } from "./dom.js";

/** @param {HTMLElement} game */
export function addSharedParts(game) {
  const speaker = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, art("muted"), art("loud"));
  const sound = button("sound", { "aria-label": "Sound", title: "Sound", "aria-pressed": "false" }, speaker);
  const answers = [button("discard", {}, "Discard it"), button("dismiss", {}, "OK")];
  find(game, ".bar").append(create(sound));
  find(game, ".bar").after(create(html("div", { class: "notice", hidden: "" }, html("p"), ...answers)));
  game.append(create(html("p", { class: "announcer unseen", role: "status", "aria-live": "polite" })));
}

/**
 * Shows the parts whose `data-on` lists the screen or one of its `modes`, and whose `data-needs` is `available`.
 * @param {HTMLElement} game @param {string} screen @param {{ modes?: string[], available?: Record<string, boolean> }} also
 */
export function showScreen(game, screen, { modes = [], available = {} }) {
  game.dataset.screen = screen;
  for (const part of findAll(game, "[data-on], [data-needs]")) {
    const { on = screen, needs } = part.dataset;
    const isOn = on.split(" ").some((name) => name === screen || modes.includes(name));
    part.toggleAttribute("hidden", !isOn || (needs !== undefined && !available[needs]));
  }
}

/** Empty text hides it. @param {HTMLElement} game @param {string} text @param {boolean} offersDiscard */
export function showNotice(game, text, offersDiscard) {
  const [notice, { activeElement }] = [find(game, ".notice"), /** @type {Document} */ (game.getRootNode())];
  if (notice.contains(activeElement)) game.focus({ preventScroll: true });
  notice.hidden = !text;
  find(notice, "p").textContent = text;
  find(notice, "[data-do=discard]").hidden = !offersDiscard;
  if (text) speak(game, text);
}

/** To screen readers. @param {HTMLElement} game @param {string} text */
export function speak(game, text) {
  // A new node, so that the same words are read again.
  find(game, ".announcer").replaceChildren(text);
}
