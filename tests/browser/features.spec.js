// What the first load holds, and what waits until it is used.
import { readdirSync } from "node:fs";
import { button, element, expect, HUNT, hostPage, open, press, saveOf, test } from "./support.js";

const BUDGET = 180_000;
const FEATURES = readdirSync("www", { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !["app", "map", "panel"].includes(entry.name))
  .map(({ name }) => name);

const fetched = (page) =>
  page.evaluate(() =>
    performance
      .getEntries()
      .filter((entry) => "transferSize" in entry)
      .map((entry) => entry.toJSON()),
  );
const loadedFeatures = async (page) =>
  (await fetched(page)).flatMap(({ name }) => FEATURES.filter((feature) => name.includes(`/${feature}-`)));
const partOf = (files, feature) => [...files.keys()].find((path) => path.startsWith(`/parts/${feature}-`));

test("the first load is within its budget, and holds no feature", async ({ page }) => {
  await page.goto("/", { waitUntil: "networkidle" });
  await expect(button(page, "Play")).toBeVisible();
  const files = await fetched(page);
  expect(files.map(({ name }) => name).join()).toContain(".wasm");
  expect(files.reduce((sum, { transferSize }) => sum + transferSize, 0)).toBeLessThanOrEqual(BUDGET);
  expect(await loadedFeatures(page)).toEqual([]);
});

test("a feature loads when it is used, and alone", async ({ page }) => {
  await open(page, "/");
  await button(page, "Statistics").click();
  await button(page, "Close").click();
  await button(page, "Play").click();
  await page.getByRole("switch").click();
  await expect(page.getByRole("switch")).toBeChecked();
  expect((await loadedFeatures(page)).sort()).toEqual(["coach", "guide", "motion", "progress"]);
});

test("with every feature missing, a hunt plays to its end, and each button says what is wrong", async ({
  page,
  files,
}) => {
  for (const feature of FEATURES) expect(files.delete(partOf(files, feature))).toBe(true);
  await open(page);
  const refuses = async (name) => {
    await button(page, name).press("Enter");
    await expect(page.locator(".notice")).toContainText("didn't load");
    await button(page, "OK").press("Enter");
  };
  for (const name of ["Hint", "Pencil", "How to play", "Sound"]) await refuses(name);
  await press(page, "c2c2c2");
  await expect(page.getByRole("heading", { name: "Deported!" })).toBeVisible();
  for (const name of ["Review", "Share"]) await refuses(name);
  await page.goto(`${HUNT}&hunts=2`);
  await expect(page.getByRole("alert")).toContainText("scores set hunts is missing");
});

test.describe("on a slow line", () => {
  /** Holds a feature back. Returns a function that lets it through, and waits until the page has it. */
  async function delay(page, feature) {
    const held = [];
    await page.route(`**/${feature}-*.js`, (route) => held.push(route));
    return async (outcome = "continue") => {
      await expect.poll(() => held.length).toBe(1);
      const settled = page.evaluate(
        (url) => import(url).catch(() => {}).then(() => new Promise(setTimeout)),
        held[0].request().url(),
      );
      await held[0][outcome]();
      await page.unroute(`**/${feature}-*.js`);
      await settled;
    };
  }

  const hosted = async (page, files, attributes) => {
    const listener = '<script>turns = 0; addEventListener("turn", () => turns++)</script>';
    files.set(
      "/host.html",
      hostPage(`${listener}<input aria-label="Notes"><find-your-dogs autostart ${attributes}></find-your-dogs>`),
    );
    await page.goto("/host.html");
  };

  test("the page says that it is loading, and a player who has moved on is left alone", async ({ page }) => {
    const [progress, sound] = [await delay(page, "progress"), await delay(page, "sound")];
    await open(page, "/");
    await button(page, "Sound").click();
    await button(page, "Daily hunt").click();
    await expect(page.getByText("Loading…")).toBeVisible();
    await button(page, "Play").click();
    const before = await saveOf(page);
    await progress();
    await sound();
    await expect(page.getByText("Loading…")).toBeHidden();
    await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "true");
    expect(await saveOf(page)).toBe(before);
  });

  for (const [how, leave] of Object.entries({
    "presses Escape": (page) => page.keyboard.press("Escape"),
    "goes back to the host page": (page) => page.getByLabel("Notes").click(),
  })) {
    test(`a dialog does not open late for a player who ${how}`, async ({ page, files }) => {
      const rules = await delay(page, "rules");
      await hosted(page, files, "");
      await button(page, "How to play").click();
      await leave(page);
      await rules();
      await expect(page.locator("dialog.rules")).toHaveJSProperty("open", false);
    });
  }

  test("a feature that failed is tried again, and its notice goes", async ({ page }) => {
    const coach = await delay(page, "coach");
    await open(page);
    await button(page, "Hint").click();
    await coach("abort");
    await expect(page.locator(".notice")).toContainText("didn't load");
    await button(page, "Hint").press("Enter");
    await expect(page.getByRole("note")).toBeVisible();
    await expect(page.locator(".notice")).toBeHidden();
  });

  for (const [what, change, outcome, turns] of [
    ["removed opens nothing", (element) => element.remove(), "continue", 0],
    [
      "changed and changed back opens once",
      async (element) => {
        for (const hunts of [4, 3])
          await new Promise((next) => setTimeout(next, 0, element.setAttribute("hunts", hunts)));
      },
      "continue",
      1,
    ],
    ["withdrawn needs no scoring", (element) => element.removeAttribute("hunts"), "abort", 1],
  ]) {
    test(`an activity that is ${what}`, async ({ page, files }) => {
      const activity = await delay(page, "activity");
      const requested = page.waitForRequest("**/activity-*.js");
      await hosted(page, files, 'hunts="3"');
      await requested;
      await element(page).evaluate(change);
      await activity(outcome);
      expect(await page.evaluate(() => window.turns)).toBe(turns);
      await expect(page.getByRole("alert")).toHaveCount(0);
    });
  }
});
