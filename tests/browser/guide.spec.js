// The first minute: each thing is explained once, when it first matters.
import { expect, HUNT, marker, open, openReview, PHONE, press, quit, said, skipGuide, test } from "./support.js";

const tip = (page) => page.locator(".tip").first();

test.use(PHONE);

test("a newcomer is told of each thing as it comes up, and only once", async ({ page }) => {
  await open(page);
  for (const [keys, told] of [
    ["", /^Yellow states are one flight away\. Pick one/],
    ["f4", /^Stamps keep/],
    ["c2", /megaphone marks your wrong call/],
    ["c5", /stamps fade/],
    ["f2", /Land on them and they bolt/],
    ["f1", /follow its own routes/],
    ["f4", /The pencil/],
  ]) {
    await press(page, keys);
    await expect(tip(page)).toHaveText(told);
  }
  await quit(page);
  for (const part of [tip(page), said(page)]) await expect(part).toContainText("Par is the coach's moves");
  await openReview(page);
  await expect(tip(page)).toHaveText(/Pick any state/);

  await page.goto(`${HUNT}&assignment=Later`, { waitUntil: "networkidle" });
  await expect(tip(page)).toHaveText(/^No barking/);
  await press(page, "f4");
  await expect(tip(page)).toHaveText(/^Compare.*spare wrong call/);
});

test("with no wrong call to spare, the tip never suggests a guess", async ({ page }) => {
  await skipGuide(page);
  await open(page, `${HUNT}&preset=careful`);
  await press(page, "f4");
  await expect(tip(page)).toHaveText(/no wrong call to spare, so call when only one state fits/);
});

test("the start screen and the tip fit the rules: no guess under careful, and no flight at the deadline", async ({
  page,
}) => {
  await skipGuide(page);
  await expect((await open(page, "/")).getByText("guess is fair")).toBeVisible();
  await page.getByRole("button", { name: /^Careful/ }).click();
  await expect(page.getByText("guess is fair")).toBeHidden();
  await open(page, `${HUNT}&move-limit=4`);
  await press(page, "f4");
  await expect(tip(page)).toHaveText(/^No time to fly/);
});

test("a picked state's routes stand out from those that cross them, and their ends are ringed", async ({ page }) => {
  await marker(await open(page), 6).tap();
  await expect(page.locator(".marker.linked span")).toHaveText(["NT", "NSW", "VIC", "TAS"]);
  await expect(page.locator('.network [data-ends="2 6"]')).toHaveCSS("opacity", "1");
  await expect(page.locator('.network [data-ends="4 5"]')).toHaveCSS("opacity", "0.3");
});
