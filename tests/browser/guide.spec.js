// The first minute: each thing is explained once, when it first matters.
import { expect, HUNT, marker, open, openReview, PHONE, press, quit, said, test } from "./support.js";

const tip = (page) => page.locator(".tip").first();

test.use(PHONE);

test("a newcomer is told of each thing as it comes up, and only once", async ({ page }) => {
  await open(page);
  await expect(tip(page)).toHaveText(/^Yellow numbers are one flight away\. Pick one/);
  await press(page, "f4");
  await quit(page);
  for (const part of [tip(page), said(page)]) await expect(part).toContainText("Par is how many moves the coach");
  await openReview(page);
  await expect(tip(page)).toHaveText(/Pick any state/);

  await expect(tip(await open(page, `${HUNT}&assignment=Later`))).toHaveText(/^No barking/);
});

test("a picked state's routes stand out from those that cross them, and their ends are ringed", async ({ page }) => {
  await marker(await open(page), 6).tap();
  await expect(page.locator(".marker.linked span")).toHaveText(["NT", "NSW", "VIC", "TAS"]);
  await expect(page.locator('.network [data-ends="2 6"]')).toHaveCSS("opacity", "1");
  await expect(page.locator('.network [data-ends="4 5"]')).toHaveCSS("opacity", "0.3");
});
