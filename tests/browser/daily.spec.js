import { readFileSync } from "node:fs";
import { button, deafen, element, expect, fillStorage, NAMES, open, playWell, reload, test } from "./support.js";

const KEY = "find-your-dogs:results:1";
const settings = (page) => element(page).evaluate(({ game }) => game.settings());
const win = (page) =>
  element(page).evaluate(({ game }) => {
    while (!game.turn().reveal) game[game.advice()[0].action](game.advice()[0].state);
  });

/** Early on that date in Sydney, where it is still the day before in UTC. */
async function visitOn(page, date) {
  await page.clock.setFixedTime(new Date(`${date}T01:00+11:00`));
  await open(page, "/");
  if (await button(page, "Home").isVisible()) await button(page, "Home").click();
}

async function daily(page) {
  await button(page, "Daily hunt").click();
  await page.locator(".start").waitFor({ state: "hidden" });
}

async function statistics(page) {
  await button(page, "Statistics").click();
  const text = await page.getByRole("dialog").innerText();
  await page.keyboard.press("Escape");
  return text.replace(/\s+/g, " ");
}

test.use({ timezoneId: "Australia/Sydney" });

test("the start screen offers the presets, unless an author has set the hunt", async ({ page }) => {
  await open(page, "/?dogs=Rex,Bo");
  await page.getByRole("button", { name: /^Deadline/ }).click();
  await expect(page.getByRole("button", { pressed: true })).toHaveText(/^Deadline/);
  await expect(page.locator(".steps")).toContainText("You have 8 moves.");
  await expect(page.getByText("guess is fair")).toBeVisible();
  await button(page, "Play").click();
  expect(await settings(page)).toMatchObject({ preset: "deadline", names: { dogs: ["Rex", "Bo"] } });

  await open(page, "/?seed=week-3");
  await expect(page.locator(".start").getByRole("button")).toHaveText(["Play"]);
});

test("the daily hunt is the player's own date, and its result spoils nothing", async ({ page }) => {
  await visitOn(page, "2027-01-01");
  await daily(page);
  expect(await settings(page)).toMatchObject({ seed: "2027-01-01", preset: "classic" });
  await expect(page.locator(".caption")).toHaveText("Daily hunt, 1 Jan 2027. Streak: 0 days.");
  await button(page, "Quit").click();
  await expect(page.getByRole("dialog")).toContainText("ends your streak");
  await button(page, "Keep hunting").click();
  await win(page);
  await expect(page.locator(".score")).toContainText("Score");
  await button(page, "Share").click();
  const result = await page.getByRole("textbox").inputValue();
  expect(result).toMatch(
    /^Find Your Dogs, 2027-01-01\nWon in (\d+) moves \(par \1\), score 100, assisted\n(🟩)+\nhttp\S+\/\?daily&go$/u,
  );
  expect(NAMES.filter((name) => result.includes(name))).toEqual([]);
});

test("a daily win that storage has no room for is not lost, even to another tab", async ({ page, context }) => {
  await deafen(page);
  await visitOn(page, "2027-01-01");
  await fillStorage(page);
  await daily(page);
  await win(page);
  await expect(page.locator(".caption")).toContainText(/Streak: 1 day.*Not saved/);
  await button(page, "Home").click();
  await reload(page);
  await expect(page.locator(".caption")).toContainText("Not saved");

  await page.evaluate(() => localStorage.removeItem("filler"));
  const other = await open(await context.newPage(), "/");
  await daily(other);
  await playWell(other, 1);
  expect(await statistics(page)).toContain("Streak: 1 day.");
  await expect(other.getByRole("heading", { name: "Reunited!" })).toBeVisible();
});

test("stored results open whole, and unreadable ones are kept", async ({ page }) => {
  const sample = `${readFileSync("tests/samples/results-v1.txt", "utf8")}later fyd2-AAAA`;
  await visitOn(page, "2027-01-02");
  await page.evaluate(([key, sample]) => localStorage.setItem(key, sample), [KEY, sample]);
  expect(await statistics(page)).toMatch(
    /classic 2 2 7.5 careful 1 1 9.0 deadline 1 0 –.*Streak: 2 days.*later version: 1 result/i,
  );
  await button(page, "Play").click();
  await win(page);
  expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toContain(`${sample}\n`);
});

test("the statistics show the trend of the scores, and the commonest mistake", async ({ page }) => {
  await open(page, "/?autostart");
  for (const hunt of [1, 2, 3, 4]) {
    if (hunt <= 2)
      await element(page).evaluate(({ game }) => game.call(game.turn().status.connections[0]) && game.quit());
    else await win(page);
    await button(page, "Play again").press("Enter");
  }
  for (const name of ["Home", "Statistics"]) await button(page, name).click();
  await expect(page.getByRole("img", { name: "Oldest first: 0, 0, 100, 100" })).toBeVisible();
  await expect(page.getByRole("dialog")).toContainText(/up from 0 to 100\. (Commonest mistake: |You made no real)/);
});
