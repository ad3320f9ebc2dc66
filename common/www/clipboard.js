// Hands the player some text, with or without a clipboard.

/** Returns whether it was copied. If not, it is selected for copying by hand. @param {HTMLTextAreaElement} box */
export async function copyFrom(box) {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    box.focus();
    box.select();
    return false;
  }
}
