import { button, expect, open, press, skipGuide, test } from "./support.js";

/** All that the page gives out during a hunt: its markup after each move, and its events. */
async function givenOut(page, start, keys) {
  await skipGuide(page);
  await open(page, `/?seed=a&start=${start}`);
  const element = page.locator("find-your-dogs");
  await element.evaluate((element) => {
    window.seen = [];
    element.addEventListener("turn", ({ detail }) => window.seen.push(detail, element.shadowRoot.innerHTML));
  });
  await button(page, "Play").press("Enter");
  await press(page, keys);
  return page.evaluate(() => window.seen);
}

test("hunts that sound alike look alike, wherever the dogs and Jarnaby are", async ({ page }) => {
  const first = await givenOut(page, "1,5,6", "c2f4c8");
  expect(first).toHaveLength(8);
  expect(await givenOut(page, "1,5,7", "c2f4c8")).toEqual(first);
  expect(await givenOut(page, "1,7,6", "c2f4c8")).not.toEqual(first);
  expect(await givenOut(page, "1,6,5", "c2c3")).toEqual(await givenOut(page, "1,7,6&coach=always", "c2c3"));
});

test("dazed hunts look alike even where the clues would differ", async ({ page }) => {
  const near = await givenOut(page, "1,6,2", "f2");
  const far = await givenOut(page, "1,7,2", "f2");
  expect(near[2].status.dazed).toBe(true);
  expect(near).toEqual(far);
});

test("a random seed, which would give the hunt away, is not in the page", async ({ page }) => {
  await open(page, "/?autostart");
  const [seed, markup] = await page
    .locator("find-your-dogs")
    .evaluate((element) => [
      element.game.settings().seed,
      element.outerHTML + element.shadowRoot.innerHTML + location.href,
    ]);
  expect(markup).not.toContain(seed);
  expect(markup).not.toContain("fyd1-");
});

test("names and seeds stay text", async ({ page }) => {
  const dog = "<img src=x onerror=a()>";
  const villain = "</script><u>$&</u>";
  const seed = "<img src=x onerror=a()>=1+1";
  await open(page, `/?${new URLSearchParams({ dogs: `${dog},=1+1`, villain, seed, start: "1,2,3" })}`);
  await expect(page.locator(".start")).toContainText(`${dog} and =1+1`);
  await button(page, "Play").click();
  await press(page, "c2f3");
  await button(page, "Logbook").click();
  await expect(page.locator(".logbook")).toContainText(dog);
  await page.locator("find-your-dogs").evaluate(({ game }) => game.quit());
  await expect(page.locator(".reveal")).toContainText(villain);
  await expect(page.locator("img, u")).toHaveCount(0);

  await open(page, `/?${new URLSearchParams({ preset: dog })}`);
  await expect(page.locator(".notice")).toContainText(dog);
  await expect(page.locator("img")).toHaveCount(0);
});
