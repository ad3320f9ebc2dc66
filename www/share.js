// The share dialog.
import { find, html, redraw } from "./dom.js";

const LINKS = {
  hunt: ["link to the same hunt", " deals it again from the start, with no spoilers."],
  review: ["link to the review", " shows every move, and where everybody was."],
  daily: ["link to the game", " comes with your first attempt's result, and no spoilers."],
};

/**
 * Copies the link, under any result, where it can, and shows it either way. Returns what happened.
 * @param {HTMLElement} dialog @param {keyof typeof LINKS} kind @param {string} link
 */
export async function shareText(dialog, kind, link, result = "") {
  const field = /** @type {HTMLTextAreaElement} */ (find(dialog, "textarea"));
  const [name, promise] = LINKS[kind];
  redraw(find(dialog, "p"), "This ", html("a", { href: link, target: "_blank", rel: "noopener" }, name), promise);
  field.value = `${result}\n${link}`.trim();
  field.focus();
  field.select();
  let outcome = "Copied to the clipboard.";
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    outcome = "Copy it from this box.";
  }
  find(dialog, ".copied").textContent = outcome;
  return outcome;
}
