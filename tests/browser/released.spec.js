// What each release stored still opens, and what the first one's handle answered still holds.
import { readFileSync } from "node:fs";
import { asReleased, withAnswerBytes } from "./support/releases.js";
import {
  button,
  collected,
  element,
  expect,
  handIn,
  hostPage,
  jsonLines,
  marker,
  open,
  results,
  rowsOf,
  saveOf,
  test,
} from "./support.js";

const sample = (name) => readFileSync(`tests/samples/3b6c5fa/${name}`, "utf8");
const STORED = JSON.parse(sample("storage.json"));
const TWO_ELEMENTS = `<find-your-dogs seed="a" start="1,5,6" autostart></find-your-dogs>
  <find-your-dogs id="week 2" villain="Ned & Co" trace="off" seed="Wéek 2" start=" 1,5,6" autostart></find-your-dogs>`;

test.describe("in a browser that played commit 3b6c5fa", () => {
  test.use({ timezoneId: "Australia/Sydney" });
  test.beforeEach(async ({ page, files }) => {
    files.set("/two.html", hostPage(TWO_ELEMENTS).replace("<title>", '<meta charset="utf-8"><title>'));
    await page.clock.setFixedTime(new Date(`${STORED.today}T12:00+11:00`));
    await page.goto("/blank.html");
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

test.describe("in a browser that played commit a0eb0b0", () => {
  const stored = JSON.parse(readFileSync("tests/samples/a0eb0b0/storage.json", "utf8"));
  test.use({ timezoneId: "Australia/Sydney" });
  test.beforeEach(async ({ page }) => {
    await page.clock.setFixedTime(new Date(`${stored.today}T12:00+11:00`));
    await page.goto("/blank.html");
    await page.evaluate((stored) => Object.assign(localStorage, stored), stored.localStorage);
  });
  test.afterEach(async ({ page }) => {
    const { "find-your-dogs:guide:1": explained, ...rest } = await page.evaluate(() => ({ ...localStorage }));
    // Handing in gives an attempt its mark, beside what was stored.
    for (const key of Object.keys(rest)) if (key.endsWith(":attempt-1")) delete rest[key];
    const guide = explained.split("\n").slice(0, 8).join("\n");
    expect(withAnswerBytes({ ...rest, "find-your-dogs:guide:1": guide })).toEqual(withAnswerBytes(stored.localStorage));
  });

  test("each activity has its results, its name and its hand-in code", async ({ page }) => {
    for (const { address, save, results: rows, code } of [...stored.activities, ...stored.activities]) {
      await open(page, address);
      // By their turns, since that release marked a question's position as assisted once it had drawn the odds.
      const [shown, sampled] = await element(page).evaluate(
        ({ game }, save) => [game.save(), save].map((code) => game.constructor.load(code).log()),
        save,
      );
      expect([shown, await results(page)]).toEqual([sampled, rows]);
      const [now, then] = [await handIn(page), code].map((code) => ({
        ...collected(code).students[0],
        code: "",
        actions: [],
      }));
      expect(now).toEqual(then);
    }
    await open(page, stored.activities[0].address);
    await expect(marker(page, 7)).toHaveAccessibleName(/crossed off for Jarnaby/);
  });

  test("the school, the puzzles, the statistics and the player's choices are whole", async ({ page }) => {
    await page.goto("/learn.html");
    await expect(page.getByRole("link", { name: /passed$/ })).toHaveText(["1", "2", "9"]);
    for (const [address, save] of Object.entries(stored.positions))
      expect(await saveOf(await open(page, address)), address).toBe(save);
    await button(page, "Home").click();
    await page.getByText("Rules: Careful").click();
    await expect(page.getByRole("button", { pressed: true })).toHaveText(["", /^Careful/]);
    await button(page, "Statistics").click();
    expect(await rowsOf(page)).toEqual(stored.statistics);
  });

  test("the class and the bots are whole", async ({ page }) => {
    await page.goto("/class.html");
    const rows = [];
    for (const title of ["Week 5", "Week 1", "Week 3", "Week 4"]) {
      await page.getByLabel("Assignment to show").selectOption(title);
      await expect(page.locator("#scores .summary")).toContainText(title);
      rows.push(await page.locator("#students tbody tr > :nth-child(-n + 3)").allInnerTexts());
    }
    expect(rows).toEqual(stored.students);
    await page.goto("/workshop.html");
    for (const [language, code] of Object.entries(stored.bots)) {
      await page.getByLabel(language).check();
      await expect(page.locator(".cm-line:visible")).toHaveText(code.split("\n"));
    }
  });
});

/** Sentences may be reworded, fields added, and the solver's figures differ by under 1e-9. */
const asPromised = (value) =>
  JSON.parse(JSON.stringify(value), (key, part) => {
    if (["message", "reason"].includes(key)) return undefined;
    return typeof part === "number" ? expect.closeTo(part, 9) : part;
  });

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
        else expect({ result: await answer }, method).toMatchObject(asPromised({ result }));
      }
    }
  });
}
