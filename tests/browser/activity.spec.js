// A set number of hunts, outside a learning platform.
import { readFileSync } from "node:fs";
import {
  button,
  element,
  expect,
  HUNT,
  open,
  openReview,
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
  await page.goto("/blank.html");
  await page.evaluate(([key, stored]) => [sessionStorage.clear(), localStorage.setItem(key, stored)], [KEY, stored]);
  await open(page, TWO);
}

test("hunts are counted and scored, and later ones are practice", async ({ page }) => {
  await open(page, TWO);
  await expect(button(page, "Hunt 1 of 2")).toBeVisible();
  await expect(button(page, "Reset")).toBeHidden();
  await playWell(page);
  await expect(page.getByRole("status")).toContainText("1 hunt to go.");
  await openReview(page);
  await expect(button(page, "Try again from here")).toBeHidden();
  await button(page, "Done").click();
  await button(page, "Next hunt").click();
  await button(page, "Hunt 2 of 2").waitFor();
  await quit(page);
  await expect(standing(page)).toContainText("Your score is 50 out of 100.");
  const scored = await results(page);
  expect(scored).toEqual([expect.stringMatching(/^1 won \d+ 100$/), "2 quit 0 0", "Score 50"]);

  await button(page, "Play again").click();
  await expect(button(page, "Reset")).toBeVisible();
  expect(await results(page)).toEqual(scored);
  await playWell(page);
  for (const name of ["Results", "Clear and start again", "Keep them"]) await button(page, name).click();
  expect(await results(page)).toEqual(scored);
  for (const name of ["Results", "Clear and start again", "Yes, clear"]) await button(page, name).click();
  expect(await results(page)).toEqual(["1 to come", "2 to come", "So far –"]);
  expect((await turnOf(page)).status.location).toBe(1);
});

test("a reload or a later visit counts no hunt twice and loses none", async ({ page, context }) => {
  await open(page, TWO);
  await playWell(page);
  await reload(page);
  await element(page).evaluate(({ game }) => game.odds());
  await expect(standing(page)).toHaveText("1 hunt to go.");
  await button(page, "Next hunt").click();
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
  const later = stored.replace("fyda1", "fyda3");
  await openStored(page, later);
  await expect(page.locator(".notice")).toContainText("later version");
  await expect(button(page, "Hunt 1 of 2")).toBeVisible();
  expect(await page.evaluate((key) => localStorage[key].split("\n"), KEY)).toContain(later);
});

test("each assignment has its own record, and shows its title as text", async ({ page }) => {
  const week = (title) => open(page, `${HUNT}&hunts=1&${new URLSearchParams({ assignment: title })}`);
  await playWell(await week("Week 1"));
  await week("<b>Week 2</b>");
  await expect(page.locator(".caption")).toHaveText("<b>Week 2</b>");
  await expect(button(page, "Hunt 1 of 1")).toBeVisible();
  await week(" Week 1 ");
  await expect(standing(page)).toContainText("Your score is 100");
});

test("the next student at a shared computer can start afresh, mid-hunt or at the end", async ({ page, context }) => {
  for (const moves of [1, undefined]) {
    await playWell(await open(page, TWO), moves);
    const next = await open(await context.newPage(), TWO);
    for (const name of ["Not you? Start afresh", "Yes, clear"]) await button(next, name).click();
    expect([(await turnOf(next)).status.moves, (await results(next))[0]]).toEqual([0, "1 to come"]);
    await expect(button(next, "Not you? Start afresh")).toBeHidden();
    await next.close();
  }
});

test("Quit says what it will score", async ({ page }) => {
  await open(page, TWO);
  await button(page, "Quit").click();
  await expect(page.getByRole("dialog")).toContainText("It scores 0.");
  await open(page, `${HUNT}&calls-to-win=2&move-limit=2&hunts=1`);
  await button(page, "Quit").click();
  await expect(page.getByRole("dialog")).toContainText("It is left out of your score.");
  await button(page, "Yes, quit").click();
  expect(await results(page)).toEqual(["1 quit 0 not scored", "Score –"]);
});

test("a student is told when the settings can give no score", async ({ page }) => {
  await open(page, "/?hunts=1&daze-moves=3&move-limit=14");
  await expect(standing(page)).toContainText("No score can be given: these settings are too large");
  await open(page, "/?hunts=1&move-limit=2&autostart");
  await expect(page.locator(".notice")).toContainText("no hunt can be won");
});
