// A set number of hunts, outside a learning platform.
import { readFileSync } from "node:fs";
import {
  button,
  element,
  expect,
  HUNT,
  open,
  playWell,
  quit,
  reload,
  results,
  saveOf,
  test,
  turnOf,
} from "./support.js";

const TWO = `${HUNT}&hunts=2`;
const KEY = "find-your-dogs:/?seed=a&start=1%2C5%2C6&hunts=2#0";
const standing = (page) => page.locator(".activity-note");

async function openStored(page, stored) {
  await page.goto("/fallback.js");
  await page.evaluate(([key, stored]) => [sessionStorage.clear(), localStorage.setItem(key, stored)], [KEY, stored]);
  await open(page, TWO);
}

test("hunts are counted and scored, and later ones are practice", async ({ page }) => {
  await open(page, TWO);
  await expect(button(page, "Hunt 1 of 2")).toBeVisible();
  await expect(button(page, "Reset")).toBeHidden();
  await playWell(page);
  await expect(page.getByRole("status")).toContainText("1 hunt to go.");
  await button(page, "Review").click();
  await button(page, "Done").waitFor();
  await expect(button(page, "Try again from here")).toBeHidden();
  await button(page, "Done").click();
  await button(page, "Play again").click();
  await button(page, "Hunt 2 of 2").waitFor();
  await quit(page);
  await expect(standing(page)).toContainText("Your score is 50 out of 100.");
  const scored = await results(page);
  expect(scored).toEqual([expect.stringMatching(/^1 won \d+ 100$/), "2 quit 0 0", "Score 50"]);

  await button(page, "Play again").click();
  await expect(button(page, "Reset")).toBeVisible();
  await playWell(page);
  expect(await results(page)).toEqual(scored);
  await button(page, "Results").click();
  await button(page, "Clear and start again").click();
  expect(await results(page)).toEqual(["1 to come", "2 to come", "So far –"]);
  expect((await turnOf(page)).status.location).toBe(1);
});

test("a reload or a later visit counts no hunt twice and loses none", async ({ page, context }) => {
  await open(page, TWO);
  await playWell(page);
  await reload(page);
  await element(page).evaluate(({ game }) => game.odds());
  await expect(standing(page)).toHaveText("1 hunt to go.");
  await button(page, "Play again").click();
  const later = await open(await context.newPage(), TWO);
  expect(await saveOf(later)).toBe(await saveOf(page));
  expect((await results(later)).slice(1)).toEqual(["2 to come", "So far 50"]);
});

test("the handle can't dodge a hunt either", async ({ page }) => {
  await open(page, `${HUNT}&hunts=4`);
  const refusal = await element(page).evaluate(({ game }) => {
    game.reset();
    game.playAgain();
    game.quit();
    try {
      return game.rewind(0);
    } catch (error) {
      return error.message;
    }
  });
  expect(refusal).toContain("until all the set hunts are done");
  expect(await results(page)).toEqual(["1 quit 0 0", "2 quit 0 0", "3 quit 0 0", "4 to come", "So far 0"]);
});

test("every sample of the stored form opens", async ({ page }) => {
  for (const line of readFileSync("tests/samples/activities-v1.jsonl", "utf8").trim().split("\n")) {
    const { stored, rows, moves } = JSON.parse(line);
    await openStored(page, stored);
    expect([await results(page), (await turnOf(page)).status.moves]).toEqual([rows, moves]);
  }
});

test("a record that can't be read is explained and kept", async ({ page }) => {
  const { stored } = JSON.parse(readFileSync("tests/samples/activities-v1.jsonl", "utf8").split("\n")[1]);
  const later = stored.replace("fyda1", "fyda2");
  await openStored(page, later);
  await expect(page.locator(".notice")).toContainText("later version");
  await expect(button(page, "Hunt 1 of 2")).toBeVisible();
  expect(await page.evaluate((key) => localStorage[key].split("\n"), KEY)).toContain(later);
});
