// What the first load holds, and what waits until it is used.
import { readdirSync } from "node:fs";
import { button, element, expect, HUNT, open, press, test, turnOf } from "./support.js";

const BUDGET = 85_000;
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
const partOf = (files, feature) => [...files.keys()].find((path) => path.startsWith(`/parts/page/${feature}-`));

test("the first load is within its budget, and holds no feature", async ({ page }) => {
  await page.goto("/", { waitUntil: "networkidle" });
  await button(page, "Play").click();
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
  expect(await loadedFeatures(page)).toEqual(["progress", "coach"]);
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
  for (const name of ["Hint", "How to play", "Sound"]) await refuses(name);
  await press(page, "c2c2c2");
  await expect(page.getByRole("heading", { name: "Deported!" })).toBeVisible();
  for (const name of ["Review", "Share"]) await refuses(name);
  await page.goto(`${HUNT}&hunts=2`);
  await expect(page.getByRole("alert")).toContainText("scores set hunts is missing");
});

test("while a feature is on its way the page says so, and a player who has moved on is left alone", async ({
  page,
}) => {
  const { promise: allowed, resolve: allow } = deferred();
  await page.route("**/progress-*.js", (route) => allowed.then(() => route.continue()));
  await open(page, "/");
  await button(page, "Daily hunt").click();
  await expect(page.getByText("Loading…")).toBeVisible();
  await button(page, "Play").click();
  const before = await element(page).evaluate(({ game }) => game.save());
  allow();
  await page.locator(".statistics").waitFor({ state: "attached" });
  await expect(page.getByText("Loading…")).toBeHidden();
  expect(await element(page).evaluate(({ game }) => game.save())).toBe(before);
  expect((await turnOf(page)).event).toBe("started");
});

function deferred() {
  let resolve;
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
