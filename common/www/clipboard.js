// Hands the player some text, with or without a clipboard.
import { find } from "./dom.js";

/** Returns what happened. @param {HTMLTextAreaElement} box */
export async function copyFrom(box) {
  try {
    await navigator.clipboard.writeText(box.value);
    return "Copied to the clipboard.";
  } catch {
    box.focus();
    box.select();
    return "Copy it from the box.";
  }
}

/** Shows the text in a dialog's box, and copies it. Returns what happened. @param {Element} dialog @param {string} text */
export async function offerCopy(dialog, text) {
  const box = /** @type {HTMLTextAreaElement} */ (find(dialog, "textarea"));
  box.value = text;
  box.focus();
  box.select();
  const outcome = await copyFrom(box);
  find(dialog, ".copied").textContent = outcome;
  return outcome;
}
