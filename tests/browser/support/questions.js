// Answering questions.
import { expect } from "@playwright/test";
import { element, press } from "./hunts.js";
import { jsonLines, printedBy } from "./native.js";
import { button, HUNT, open } from "./pages.js";

export const verdict = (page) => page.locator(".question h2");
export const feedback = (page) => page.locator(".feedback");
export const puzzlesOf = (count, ...flags) =>
  jsonLines(printedBy("find-your-dogs", ["puzzles", "--json", "--count", String(count), ...flags]));

/** The code of the usual hunt after some keys. */
export async function positionAfter(page, keys, more = "") {
  await open(page, HUNT + more);
  await press(page, keys);
  const save = await element(page).evaluate(({ game }) => game.save());
  await page.evaluate(() => [localStorage, sessionStorage].map((area) => area.clear()));
  return save;
}

/** Keys such as "28" pick states and check them. Keys such as "f4c5" move. */
export async function answer(page, keys) {
  await press(page, keys);
  if (/^\d/.test(keys)) await button(page, "Check").click();
}

/** Fails a puzzle, by calling before anything is sure. */
export async function guess(page) {
  await element(page).evaluate(({ game }) => game.call(game.turn().status.connections[0]));
  await expect(verdict(page)).toHaveText("They got away.");
}

/** The keys that solve a sure win, found by trying every line on a spare page. */
export async function proofOf(spare, save) {
  return element(await open(spare, `/?save=${save}&ask=sure-win`)).evaluate((trial) => {
    let right;
    trial.addEventListener("answer", ({ detail }) => (right = detail.right));
    const search = (line) => {
      right = undefined;
      trial.shadowRoot.querySelector('[data-do="again"]').click();
      for (const [action, state] of line) trial.game[action](state);
      if (right !== undefined) return right && line;
      const moves = trial.game.turn().status.connections.flatMap((state) => [
        ["call", state],
        ["fly", state],
      ]);
      return moves.reduce((found, move) => found || search([...line, move]), false);
    };
    return search([])
      .map(([action, state]) => action[0] + state)
      .join("");
  });
}
