// The player's own marks, and the one that a wrong call leaves.
import { button, expect, HUNT, marker, open, PHONE, press, said, saveOf, skipGuide, test } from "./support.js";

const crossed = (page, who) =>
  page
    .locator(`.marker:has(.crossed.${who}:visible)`)
    .evaluateAll((all) => all.map(({ dataset }) => dataset.state).join(""));
const expectCrossed = (page, dogs, jarnaby) =>
  expect.poll(() => Promise.all([crossed(page, "dogs"), crossed(page, "jarnaby")])).toEqual([dogs, jarnaby]);

async function mark(page, keys) {
  await press(page, "d");
  await button(page, "Cross off for the dogs").waitFor();
  await press(page, keys);
}

test("keys cross states off and back on, aloud, and it is not help", async ({ page }) => {
  await open(page, `${HUNT}&coach=after`);
  const before = await saveOf(page);
  await mark(page, "2348");
  await expect(said(page)).toHaveText("Tasmania is crossed off for the dogs.");
  await press(page, "3j2");
  await expectCrossed(page, "248", "2");
  await expect(marker(page, 2)).toHaveAccessibleName(
    /connected, crossed off for the dogs, crossed off for Jarnaby Boyce$/,
  );
  expect(await saveOf(page)).toBe(before);
  await press(page, "f4");
  await expect(button(page, "Pencil")).toHaveAttribute("aria-pressed", "false");
  await expectCrossed(page, "248", "2");
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("taps do the same, and move nobody", async ({ page }) => {
    await button(await open(page), "Pencil").tap();
    await button(page, "Cross off for Jarnaby Boyce").tap();
    for (const state of [6, 8]) await marker(page, state).tap();
    await expectCrossed(page, "", "68");
    await expect(page.locator(".offer")).toBeHidden();
    await button(page, "Rub out the marks for Jarnaby Boyce").tap();
    await expectCrossed(page, "", "");
  });
});

test("marks in the stored form of version 1 open, and junk beside them does no harm", async ({ page }) => {
  const key = "find-your-dogs:/?seed=a&start=1%2C5%2C6#0:marks-1";
  await page.addInitScript((key) => localStorage.setItem(key, "9.x\n25.0 7.0 a\n1.0 .0 b"), key);
  await expectCrossed(await open(page), "25", "7");
});

test("when the dogs run, one press clears their marks and leaves Jarnaby's", async ({ page }) => {
  await open(page);
  await mark(page, "23j23f4");
  const rubOut = page.getByRole("button", { name: /^Rub out/ });
  await expect(rubOut).toHaveCount(0);
  await press(page, "c5");
  await expect(said(page)).toContainText("out of date");
  await expect(page.locator(".marker .crossed.faded:visible")).toHaveCount(2);
  await expect(marker(page, 2)).toHaveAccessibleName(/crossed off for the dogs \(out of date\),/);
  await rubOut.press("Enter");
  await expectCrossed(page, "", "23");
  await expect(page.locator(".news")).toBeFocused();
});

test("a wrong call leaves its mark until the dogs run, and the tip counts it", async ({ page }) => {
  await skipGuide(page);
  await open(page, "/?seed=a&start=1,2,6&autostart");
  await expect(page.getByText("one of 4")).toBeVisible();
  await press(page, "c3");
  await expect(page.getByText("one of 3")).toBeVisible();
  await expect(marker(page, 3)).toHaveAccessibleName(/called in vain/);
  await expect(page.locator(".marker .missed:visible")).toHaveCount(1);
  await press(page, "c2");
  await expect(page.locator(".marker .missed:visible")).toHaveCount(0);
});
