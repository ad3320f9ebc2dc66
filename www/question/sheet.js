// Asks the engine for a question.

/** Waits for the coach between frames, where the question needs it. @param {import("../app/engine.js").Setup} setup */
export async function sheetOf(setup, answer = "") {
  for (;;) {
    const sheet = setup.question(answer);
    if (sheet) return sheet;
    await new Promise((resume) => setTimeout(resume));
  }
}
