// Hands the player some text, with or without a clipboard.
import { find } from "./dom.js";

/** Copies it where it can, and shows it either way. Returns what happened. @param {Element} dialog @param {string} text */
export async function offerCopy(dialog, text) {
  const field = /** @type {HTMLTextAreaElement} */ (find(dialog, "textarea"));
  field.value = text;
  field.focus();
  field.select();
  let outcome = "Copied to the clipboard.";
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    outcome = "Copy it from this box.";
  }
  find(dialog, ".copied").textContent = outcome;
  return outcome;
}
