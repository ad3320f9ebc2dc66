// What every game's box has: screens, and one live region.
import { find, findAll, showIf } from "./dom.js";

/**
 * Shows the parts whose `data-on` lists the screen or one of its `modes`, and whose `data-needs` is `available`.
 * @param {HTMLElement} game @param {string} screen @param {{ modes?: string[], available?: Record<string, unknown> }} also
 */
export function showScreen(game, screen, { modes = [], available = {} }) {
  game.dataset.screen = screen;
  for (const part of findAll(game, "[data-on], [data-needs]")) {
    const { on = screen, needs } = part.dataset;
    const isOn = on.split(" ").some((name) => name === screen || modes.includes(name));
    showIf(part, isOn && (needs === undefined || available[needs]));
  }
}

/** To screen readers. @param {ParentNode} game @param {string} text */
export function speak(game, text) {
  // A new node, so that the same words are read again.
  find(game, ".announcer").replaceChildren(text);
}
