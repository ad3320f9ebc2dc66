// What the first load holds, and what happens on a slow line.
import { askCoach, button, element, expect, HUNT, hostPage, open, openReview, playWell, test } from "./support.js";

/** A little over today's figure, to catch accidents. */
const MOST_BYTES = 280_000;

const fetched = (page) =>
  page.evaluate(() => performance.getEntries().flatMap((entry) => ("transferSize" in entry ? entry.toJSON() : [])));

/** Holds a file back. Returns a function that lets it through or fails it, and waits until the page has heard. */
async function delay(page, pattern) {
  const held = [];
  await page.route(pattern, (route) => held.push(route));
  return async (outcome = "continue") => {
    await expect.poll(() => held.length).toBeGreaterThan(0);
    const ended = page.waitForEvent(outcome === "abort" ? "requestfailed" : "requestfinished");
    await held[0][outcome]();
    await ended;
    await page.unroute(pattern);
  };
}

test("the first load is within its limit, and holds neither the course nor a translation", async ({ page }) => {
  const files = await fetched(await open(page, "/"));
  const names = files.map(({ name }) => name).join();
  expect(names).toContain(".wasm");
  expect(names).not.toMatch(/\/(course|es|fr|zh)-/);
  expect(files.reduce((sum, { transferSize }) => sum + transferSize, 0)).toBeLessThanOrEqual(MOST_BYTES);
});

test("with the network cut after loading, a whole hunt has its hints, score, review and all else", async ({
  page,
  context,
}) => {
  await open(page, "/");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await context.setOffline(true);
  for (const name of ["Sound", "How to play", "Close", "Statistics", "Close", "Play", "Pencil", "Pencil"])
    await button(page, name).click();
  await askCoach(page);
  await playWell(page);
  await expect(page.locator(".ending .score")).toContainText("Score 100");
  await openReview(page);
  await button(page, "Share").click();
  await expect(page.getByRole("textbox")).toHaveValue(/\?save=fyd1.*&review=1&go$/);
  expect(requests).toEqual([]);
});

test("the title and the poster show while the engine arrives, and Play pressed meanwhile counts", async ({ page }) => {
  const engine = await delay(page, "**/*.wasm*");
  await page.goto("/", { waitUntil: "commit" });
  await button(page, "Play").click();
  for (const part of [".bar h1", ".poster-plane", ".loading"]) await expect(page.locator(part)).toBeVisible();
  await engine();
  await expect(page.locator(".hunt .message")).toBeVisible();
});

test("Play pressed early hides no notice", async ({ page }) => {
  const engine = await delay(page, "**/*.wasm*");
  await page.goto("/?save=junk", { waitUntil: "commit" });
  await button(page, "Play").click();
  await engine();
  await expect(page.locator(".notice")).toContainText("link can't be opened");
});

test("an activity whose screens are missing says so", async ({ page }) => {
  await page.route("**/course-*.js", (route) => route.abort());
  await page.goto(`${HUNT}&hunts=2`);
  await expect(page.getByRole("alert")).toContainText("questions and set hunts is missing");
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
  test(`while its screens load, an activity that is ${what}`, async ({ page, files }) => {
    const course = await delay(page, "**/course-*.js");
    const requested = page.waitForRequest("**/course-*.js");
    const listener = '<script>turns = 0; addEventListener("turn", () => turns++)</script>';
    files.set("/host.html", hostPage(`${listener}<find-your-dogs autostart hunts="3"></find-your-dogs>`));
    await page.goto("/host.html");
    const url = (await requested).url();
    await element(page).evaluate(change);
    await course(outcome);
    // The element was waiting for the same module, so it has had its turn by then.
    await page.evaluate((url) => import(url).catch(() => {}).then(() => new Promise(setTimeout)), url);
    expect(await page.evaluate(() => window.turns)).toBe(turns);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("a player downloads none of the class's or the terminal's words", async ({ page, files }) => {
  const addresses = (await fetched(await open(page, "/"))).map(({ name }) => new URL(name).pathname);
  const scripts = addresses.filter((path) => /\.(js|wasm)$/.test(path));
  expect(scripts.length).toBeGreaterThan(1);
  expect(scripts.filter((path) => /worksheet|Landlock/.test(files.get(path)))).toEqual([]);
});
