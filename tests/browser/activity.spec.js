// A set number of hunts, outside a learning platform.
import { readFileSync } from "node:fs";
import { button, element, expect, HUNT, open, playWell, press, quit, reload, saveOf, test, turnOf } from "./support.js";

const TWO = `${HUNT}&hunts=2`;
const KEY = "find-your-dogs:/?seed=a&start=1%2C5%2C6&hunts=2#0";
const standing = (page) => page.locator(".standing");

async function results(page) {
  await page.locator("[data-do=results]:visible").click();
  const rows = await page.locator(".results :is(tbody, tfoot) tr").allInnerTexts();
  await button(page, "Close").click();
  return rows.map((row) => row.replace(/\s+/g, " ").trim());
}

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

test("a lucky guess scores less than an unlucky hunt played well", async ({ page }) => {
  await open(page, "/?start=1,2,6&calls-to-win=1&calls-to-lose=1&hunts=1&autostart");
  await press(page, "c2");
  const [lucky] = await results(page);
  expect(Number(lucky.match(/^1 won 1 (\d+)$/)[1])).toBeLessThan(20);
  await open(page, "/?start=1,8,6&calls-to-win=1&move-limit=1&hunts=1&autostart");
  await press(page, "c2");
  expect((await results(page))[0]).toBe("1 out of time 1 100");
});

test("a deal that can't be won, or can't be solved, is not scored", async ({ page }) => {
  await open(page, `${HUNT}&calls-to-win=1&move-limit=1&hunts=1`);
  await press(page, "f4");
  expect(await results(page)).toEqual(["1 out of time 1 not scored", "Score –"]);
  await open(page, `${HUNT}&calls-to-win=5&calls-to-lose=5&move-limit=40&hunts=1`);
  await quit(page);
  await expect(standing(page)).toHaveText("All done! More hunts are just for practice.");
});

test("a bad number of hunts is explained", async ({ page }) => {
  for (const hunts of ["0", "51", "2.5", "many"]) {
    await open(page, `${HUNT}&hunts=${hunts}`);
    await expect(page.locator(".notice")).toContainText("hunts: Expected a whole number from 1 to 50.");
    await expect(button(page, "Reset")).toBeVisible();
  }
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
  for (const [bad, cause] of [
    [stored.replace("fyda1", "fyda2"), "later version"],
    [stored.slice(0, 12), "cut short"],
    [stored.slice(0, -2), "cut short"],
    [stored.replace(".100", ".101"), "damaged"],
    ["page:3", "not from Find Your Dogs"],
  ]) {
    await openStored(page, bad);
    await expect(page.locator(".notice")).toContainText(cause);
    await expect(button(page, "Hunt 1 of 2")).toBeVisible();
    expect(await page.evaluate((key) => localStorage[key].split("\n"), KEY)).toContain(bad);
  }
});
