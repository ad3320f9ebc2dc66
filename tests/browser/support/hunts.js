// Playing Find Your Dogs.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, HUNT, open } from "./pages.js";

const CATALOGUE = JSON.parse(readFileSync("text/en.json", "utf8"));
export const NAMES = [1, 2, 3, 4, 5, 6, 7, 8].map((state) => CATALOGUE.game[`state.${state}`]);

export const element = (page) => page.locator("find-your-dogs");
export const marker = (page, state) => page.locator(`[data-state="${state}"]`);
export const turnOf = (page) => element(page).evaluate((element) => element.game.turn());
export const saveOf = (page) => element(page).evaluate((element) => element.game.save());
export const moveName = (action, state) => `${action === "fly" ? "Fly to" : "Call into"} ${NAMES[state - 1]}`;

/** Presses keys such as "f4c5". */
export const press = (page, keys) => page.keyboard.type(keys);

export const hostPage = (body) =>
  `<!doctype html><html lang="en"><title>Host</title><script type="module" src="/element.js"></script>${body}`;

/** Each way to end: the settings, the heading, and whom to chase with which move. */
export const ENDINGS = {
  won: ["", "Reunited!", "call", "dogs"],
  caught: ["", "Caught!", "fly", "jarnaby"],
  deported: ["", "Deported!", "call", "nobody"],
  "out-of-time": ["&move-limit=2", "Out of time!", "fly", "nobody"],
  quit: ["", "Farewell!", "fly", "nobody"],
};

/** The next move towards an ending, found by quitting a copy of the game to see the truth. */
export function nextMove(page, ending) {
  return element(page).evaluate(({ game }, [, , action, whom]) => {
    if (game.turn().reveal) return null;
    const peek = (copy) => (copy.turn().reveal ? copy.turn() : copy.quit());
    const copy = () => game.constructor.load(game.save());
    const { status, reveal } = peek(copy());
    const empty = status.connections.filter((state) => state !== reveal.dogs && state !== reveal.jarnaby);
    const target = reveal[whom] ?? empty[0];
    if (status.connections.includes(target)) return [action, target];
    const leadsThere = (state) => {
      const ahead = copy();
      ahead.fly(state);
      return peek(ahead).status.connections.includes(target);
    };
    return ["fly", empty.find(leadsThere) ?? empty[0]];
  }, ENDINGS[ending]);
}

/** Plays to an ending through the handle, for tests of what it looks like. */
export async function reach(page, ending) {
  await open(page, HUNT + ENDINGS[ending][0]);
  if (ending === "quit") await element(page).evaluate(({ game }) => game.quit());
  for (let move = await nextMove(page, ending); move; move = await nextMove(page, ending)) {
    await element(page).evaluate(({ game }, [action, state]) => game[action](state), move);
  }
  expect((await turnOf(page)).status.phase).toBe(ending);
}

/** Plays the coach's moves through the handle: `count` of them, or to the end. */
export function playWell(page, count = 500) {
  return element(page).evaluate(({ game }, count) => {
    // A copy with the coach on, so that the hunt itself isn't marked as assisted.
    const copy = new game.constructor({ ...game.settings(), coach: "always" });
    for (const { move } of game.log().slice(1)) copy[move.action](move.state);
    for (let made = 0; made < count && !copy.turn().reveal; made++) {
      const [{ action, state }] = copy.advice();
      for (const each of [copy, game]) each[action](state);
    }
  }, count);
}

/** As for a player who has had everything explained, and so gets the usual tips. */
export function skipGuide(page) {
  const topics = Object.keys(CATALOGUE.guide).map((key) => key.replace("guide.", ""));
  return page.addInitScript((lines) => localStorage.setItem("find-your-dogs:guide:1", lines), topics.join("\n"));
}

/** Takes a hint through all three steps, to its move. */
export async function askCoach(page) {
  for (const step of [1, 2, 3]) {
    await button(page, "Hint").press("Enter");
    await expect(page.getByRole("note")).toContainText(`Hint ${step} of 3`);
  }
}

export async function quit(page) {
  await button(page, "Quit").click();
  await button(page, "Yes, quit").click();
}

/** The rows of a dialog's table, as text, without their buttons. */
export async function rowsOf(page) {
  const rows = page.locator("dialog[open] :is(tbody, tfoot) tr");
  await rows.first().waitFor();
  return (await rows.allInnerTexts()).map((row) => row.replace("Review", "").replace(/\s+/g, " ").trim());
}

/** An activity's results. */
export async function results(page) {
  await page.getByRole("button", { name: /^(Results|Hunt \d+ of \d+)$/ }).click();
  const rows = await rowsOf(page);
  await button(page, "Close").click();
  return rows;
}

/** The review waits for the coach, and until then the ending's buttons, Share among them, are still there. */
export async function openReview(page) {
  await button(page, "Review").click();
  await expect(page.locator(".review")).toBeVisible();
}

/** One route more than the classic map, which leaves it no symmetry. */
export const TOO_LARGE =
  "calls-to-win=5&calls-to-lose=5&daze-moves=3&move-limit=40&routes=1-2,1-3,1-4,1-8,2-3,2-4,2-6,3-5,3-6,3-7,4-5,4-8,5-6,5-7,6-7,6-8,7-8";
