// What commit 3b6c5fa stored still opens, and what its handle answered still holds.
import { readFileSync } from "node:fs";
import { asReleased } from "./support/releases.js";
import { button, element, expect, hostPage, jsonLines, open, results, rowsOf, test } from "./support.js";

const sample = (name) => readFileSync(`tests/samples/3b6c5fa/${name}`, "utf8");
const STORED = JSON.parse(sample("storage.json"));
const TWO_ELEMENTS = `<find-your-dogs seed="a" start="1,5,6" autostart></find-your-dogs>
  <find-your-dogs id="week 2" villain="Ned & Co" trace="off" seed="Wéek 2" start=" 1,5,6" autostart></find-your-dogs>`;

test.describe("in a browser that played the release", () => {
  test.use({ timezoneId: "Australia/Sydney" });
  test.beforeEach(async ({ page, files }) => {
    files.set("/two.html", hostPage(TWO_ELEMENTS).replace("<title>", '<meta charset="utf-8"><title>'));
    await page.clock.setFixedTime(new Date(`${STORED.today}T12:00+11:00`));
    await page.goto("/fallback.js");
    await page.evaluate((stored) => Object.assign(localStorage, stored), STORED.localStorage);
  });

  test("every hunt resumes, and opening it changes only its version", async ({ page }) => {
    for (const [address, codes] of Object.entries(STORED.hunts)) {
      await open(page, address);
      await expect.poll(() => element(page).evaluateAll((all) => all.map(({ game }) => game?.save()))).toEqual(codes);
    }
    expect(asReleased(await page.evaluate(() => ({ ...localStorage })))).toMatchObject(STORED.localStorage);
  });

  test("the activity, the statistics and the daily hunt are whole", async ({ page }) => {
    expect(await results(await open(page, STORED.activity.address))).toEqual(STORED.activity.results);
    await open(page, "/?villain=Ned");
    await button(page, "Statistics").click();
    expect(await rowsOf(page)).toEqual(STORED.statistics);
    await expect(page.getByRole("dialog")).toContainText("Streak: 2 days. You have won 2 daily hunts.");
    await button(page, "Close").click();
    await button(page, "Daily hunt").click();
    await expect.poll(() => element(page).evaluate(({ game }) => game.save())).toBe(STORED.hunts["/"][0]);
  });

  test("the companions resume", async ({ page }) => {
    await open(page, "/battleships/?seed=a&level=hard");
    await expect(page.locator(".theirs .shot")).toHaveCount(2);
    await open(page, "/ark/?seed=a");
    await expect(page.locator(".berths")).toContainText(/Mog.*5 kg/);
    await open(page, "/escape/?seed=l");
    await expect(page.locator(".pocket").first()).toContainText("1");
  });
});

/** Sentences may be reworded, and fields added. */
const withoutWords = (value) =>
  JSON.parse(JSON.stringify(value, (key, part) => (["message", "reason"].includes(key) ? undefined : part)));

for (const [name, address, deal] of [
  [
    "the handle",
    "/find_your_dogs.js",
    (options) => import(location.href).then(async ({ default: init, Game }) => (await init()) && new Game(options)),
  ],
  [
    "the element's game",
    "/",
    async (options) => {
      const element = document.querySelector("find-your-dogs");
      const old = element.game;
      element.setAttribute("save", new old.constructor(options).save());
      while (element.game === old) await new Promise(requestAnimationFrame);
      return element.game;
    },
  ],
]) {
  test(`${name} answers as it did`, async ({ page }) => {
    await (address === "/" ? open(page, address) : page.goto(address));
    for (const { options, calls } of jsonLines(sample("handle.jsonl"))) {
      const game = await page.evaluateHandle(deal, options);
      for (const { method, argument, result, error } of calls) {
        const answer = game.evaluate((game, [method, argument]) => game[method](argument), [method, argument]);
        if (error) await expect(answer, method).rejects.toThrow();
        else expect({ result: await answer }, method).toMatchObject(withoutWords({ result }));
      }
    }
  });
}
