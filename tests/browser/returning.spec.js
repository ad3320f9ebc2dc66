// The start screen of someone who has played, the daily puzzle and the calendar.
import { PINNED, setDay, winBoth } from "./support/dailies.js";
import {
  button,
  element,
  expect,
  expectAccessible,
  expectFit,
  hostPage,
  open,
  playWell,
  press,
  reload,
  saveOf,
  smallTargets,
  tabTo,
  test,
} from "./support.js";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const controls = (page) => page.locator(".game :is(a, button, summary, input):visible");
const NARROW = { width: 320, height: 568 };

test("a newcomer gets the rules, and after a first win the dailies lead, with fewer controls", async ({ page }) => {
  await setDay(page, "2027-01-04");
  await open(page, "/");
  await expect(page.locator(".steps")).toBeVisible();
  await expect(page.locator(".today")).toBeHidden();
  await button(page, "Play").click();
  await playWell(page);
  await button(page, "Home").click();
  await expect(page.locator(".steps")).toBeHidden();
  await expect(page.locator(".today h2")).toHaveText("Monday 4 January");
  await expect(link(page, "Daily puzzle")).toHaveAccessibleDescription("Not played Streak: 0 days.");
  await expect(controls(page)).toHaveCount(12);

  await page.getByText("Rules: Classic").click();
  await page.getByRole("button", { name: /^Careful/ }).click();
  await expect(page.locator(".steps")).toContainText("lose with 1 wrong call");
  await button(page, "More").click();
  await expect(page.getByRole("dialog").getByRole("link")).toHaveText(["Battleships", "Ark", "Escape", "For teachers"]);
});

test("an app left open overnight shows the new day when it is looked at again", async ({ page }) => {
  await winBoth(page, "2027-01-04");
  for (const daily of [button(page, "Daily hunt"), link(page, "Daily puzzle")])
    await expect(daily).toHaveAccessibleDescription("Won Streak: 1 day.");
  await setDay(page, "2027-01-05");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect(button(page, "Daily hunt")).toHaveAccessibleDescription("Not played Streak: 1 day.");
});

test("the browser finds the same puzzles as the native build", async ({ page }) => {
  await open(page, "/learn.html?daily");
  for (const day of Object.keys(PINNED).filter((_, index) => index % 11 === 0)) {
    await element(page).evaluate((element, day) => element.setAttribute("daily", day), day);
    await expect.poll(() => saveOf(page)).toBe(PINNED[day].save);
  }
});

test("each daily's share opens that daily for a friend", async ({ page, visitor }) => {
  await winBoth(page, "2027-01-05");
  const friend = await visitor();
  await setDay(friend, "2027-01-05");
  const pass = async () => {
    await button(page, "Share").click();
    await open(friend, `${(await page.getByRole("textbox").inputValue()).split("\n").at(-1)}).`);
  };
  await open(page, "/learn.html?daily");
  await pass();
  await expect(friend.locator(".caption")).toHaveText("Daily puzzle, 5 Jan 2027. Your first answer counts.");
  // The school's page can show the start screen too.
  await open(page, "/learn.html?hunt");
  for (const name of ["Home", "Daily hunt"]) await button(page, name).press("Enter");
  await pass();
  await expect(friend.locator(".caption")).toHaveText("Daily hunt, 5 Jan 2027. Streak: 0 days.");
});

test("the calendar works by keyboard, and opens a past day's dailies for practice", async ({ page }) => {
  await winBoth(page, "2027-01-30");
  await setDay(page, "2027-02-01");
  await reload(page);
  await button(page, "Calendar").press("Enter");
  await expect(page.getByRole("radio", { disabled: false })).toHaveCount(1);
  await button(page, "The month before").press("Enter");
  await tabTo(page.getByRole("radio", { checked: true }));
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("radio", { name: /30 January 2027. Daily hunt: Won. Daily puzzle: Won/ })).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await page
    .getByRole("dialog")
    .getByRole("link", { name: /^Daily puzzle/ })
    .press("Enter");
  await expect(page.locator(".caption")).toContainText("29 Jan 2027. This is practice");
  await press(page, PINNED["2027-01-29"].keys);
  await button(page, "Calendar").click();
  await button(page, "The month before").press("Enter");
  await page.getByRole("radio", { name: /29 January 2027. Daily hunt: Not played. Daily puzzle: Not played/ }).check();
  await page.getByRole("link", { name: /^Daily hunt/ }).press("Enter");
  await expect(page.locator(".caption")).toContainText("Daily hunt, 29 Jan 2027. This is practice");
});

test("on a host's page, the element has the daily hunt and links to none of our pages", async ({ page, files }) => {
  files.set("/host.html", hostPage("<find-your-dogs daily></find-your-dogs>"));
  await open(page, "/host.html");
  await playWell(page);
  await button(page, "Home").click();
  await expect(button(page, "Daily hunt")).toHaveAccessibleDescription("Won Streak: 1 day.");
  await expect(page.getByRole("link")).toHaveCount(0);
  await button(page, "Calendar").click();
  await expect(page.getByRole("link")).toHaveCount(0);
});

for (const language of ["en", "es", "fr", "zh"]) {
  test(`in ${language}, it fits and can be reached from 320 px up`, async ({ page }) => {
    await winBoth(page, "2027-09-29");
    await open(page, `/?lang=${language}`);
    await expectFit(page, "the start");
    await page.setViewportSize(NARROW);
    for (const steps of [[], ["calendar"], ["more"], ["more", "progressFile"], ["statistics"]]) {
      for (const dialog of steps) await page.locator(`[data-do="show:${dialog}"]:visible`).last().press("Enter");
      expect(await smallTargets(controls(page)), steps.join()).toEqual([]);
      const parts = page.locator("dialog[open], dialog[open] .scroll, .today .daily, .onward");
      expect(
        await parts.evaluateAll((all) =>
          all.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.className),
        ),
        steps.join(),
      ).toEqual([]);
      if (language === "en") await expectAccessible(page, steps.join());
      await page.keyboard.press("Escape");
    }
    await open(page, `/learn.html?daily&lang=${language}`);
    await expectFit(page, "a solved puzzle");
    await open(page, `/learn.html?daily=2027-09-26&lang=${language}`);
    await expectFit(page, "a Sunday's puzzle");
    await element(page).evaluate(({ game }) => game.call(game.turn().status.connections[0]));
    await expectFit(page, "a missed puzzle");
  });
}
