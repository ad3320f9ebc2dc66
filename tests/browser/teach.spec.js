// The teachers' page. scorm.spec.js takes its package further.
import { pathToFileURL } from "node:url";
import { siteFiles } from "../../xtask/static-host.js";
import {
  button,
  download,
  element,
  expect,
  expectAccessible,
  open,
  quit,
  reload,
  smallTargets,
  TOO_LARGE,
  test,
} from "./support.js";

const field = (page, name) => page.getByLabel(name, { exact: true });
const settingsOf = (page) => element(page).evaluate(({ game }) => game?.settings());
const unfold = (page, name) => page.locator("summary", { hasText: name }).click();
const RING = [1, 2, 3, 4, 5, 6, 7].map((state) => [state, state + 1]);

test("each way to hand it out carries every setting, as text", async ({ page, visitor, files }) => {
  for (const [path, file] of siteFiles("dist", "/week%203/")) files.set(path, file);
  const seed = `"><img src=x onerror=a()></script>$&犬`;
  await open(page, "/week%203/teach.html");
  await page.getByRole("radio", { name: "Careful" }).check();
  await field(page, "Number of hunts").fill(" 2 ");
  await field(page, "Seed").fill(seed);
  for (const section of ["Names", "Rules", "Routes", "Fixed start"]) await unfold(page, section);
  await button(page, "Use neutral names").click();
  await field(page, "Villain's name").fill("<!--<script>");
  await field(page, "Calls to win").fill("2");
  await field(page, "Dazed flights").fill("1");
  await field(page, "Move limit").fill("30");
  await page.getByRole("textbox", { name: "Routes" }).fill("wa-nt, 2-3\n3 - 4;4-5,5-6,6-7,7-8");
  for (const [index, state] of ["WA", "NSW", "ACT"].entries())
    await page.getByRole("combobox").nth(index).selectOption(state);
  const settings = {
    seed,
    preset: "careful",
    rules: { callsToWin: 2, callsToLose: 1, dazeMoves: 1, moveLimit: 30, routes: RING },
    start: { player: 1, dogs: 5, jarnaby: 6 },
    names: { dogs: ["Biscuit", "Pip"], villain: "<!--<script>" },
    coach: "after",
    trace: false,
  };
  await expect.poll(() => settingsOf(page)).toEqual(settings);
  await reload(page);
  await expect.poll(() => settingsOf(page)).toEqual(settings);

  for (const name of ["Iframe", "Element"]) {
    files.set(
      `/${name}.html`,
      `<!doctype html><title>Host</title>${await field(page, `${name} snippet`).inputValue()}`,
    );
  }
  const file = pathToFileURL(await download(page, "Download single file")).href;
  for (const address of [
    await field(page, "Link").inputValue(),
    "/Iframe.html",
    "/Element.html",
    `${file}?seed=easy&hunts=1`,
  ]) {
    const student = await visitor();
    await student.goto(address);
    const game = address === "/Iframe.html" ? student.frameLocator("iframe") : student;
    await button(game, "Play").click();
    expect(await settingsOf(game)).toEqual(settings);
    await expect(button(game, "Hunt 1 of 2")).toBeVisible();
    await expect(button(game, "Hint")).toBeHidden();
    await expect(game.locator("img")).toHaveCount(0);
    if (address.startsWith("file:"))
      await expect(game.locator("article")).toContainText(/Biscuit and Pip.*2 good calls/s);
  }
});

test("best play's chance follows the settings", async ({ page }) => {
  await open(page, "/teach.html");
  const chance = page.locator("#best-play");
  await expect(chance).toHaveText("Best play wins 98.4% of hunts, in 9.2 moves on average.");
  await page.getByRole("radio", { name: "Classic" }).check();
  await expect(chance).toHaveText("Best play wins 99.8% of hunts, in 8.2 moves on average.");
  await page.getByRole("radio", { name: "Deadline" }).check();
  await expect(chance).toContainText("71.1%");
  await unfold(page, "Rules");
  await expect(field(page, "Move limit")).toHaveAttribute("placeholder", "8");
  await field(page, "Move limit").fill("2");
  await expect(chance).toContainText("No hunt can be won.");
  await field(page, "Move limit").fill("40");
  for (const name of ["Calls to win", "Calls to lose"]) await field(page, name).fill("5");
  await expect(chance).toContainText("Best play wins 99.8%");
});

test("a bad setting is explained beside its field, and nothing can be taken until it is mended", async ({ page }) => {
  await open(page, "/teach.html?dogs=Rex&move-limit=9&routes=&start=1");
  await expect(page.getByRole("combobox").first()).toHaveValue("WA");
  await expect(page.getByRole("combobox").first()).toHaveAccessibleDescription("Choose all three states, or none.");
  for (const index of [1, 2]) await page.getByRole("combobox").nth(index).selectOption("SA");
  await expect(page.getByRole("combobox").first()).toHaveAccessibleDescription(/three different states/);
  await page.getByRole("combobox").last().selectOption("TAS");
  await unfold(page, "Routes");

  for (const [name, bad, cause] of [
    ["Number of hunts", "51", 'Expected a whole number from 1 to 50, not "51".'],
    ["Seed", "x".repeat(65), /^Expected a seed of 1 to 64/],
    ["First dog", "Rex, Jr", /comma/],
    ["Villain's name", "x".repeat(25), /^Expected a name of 1 to 24/],
    ["Calls to win", "six", 'Expected a whole number from 1 to 5, not "six".'],
    ["Routes", "1-2", /South Australia can't be reached/],
  ]) {
    const input = page.getByRole("textbox", { name });
    await input.fill(bad);
    await expect(input).toHaveAccessibleDescription(cause);
    await expect(button(page, "Download SCORM package")).toBeDisabled();
    await expect(field(page, "Link")).toHaveValue("");
    await input.fill("");
    await expect(button(page, "Download SCORM package")).toBeEnabled();
  }
  await button(page, "Download SCORM package").click();
  await expect(field(page, "Number of hunts")).toBeFocused();
  await expect(field(page, "Number of hunts")).toHaveAccessibleDescription(/needs a number of hunts/);
});

test("settings that can't be scored are stopped, with the remedy", async ({ page }) => {
  await open(page, `/teach.html?preset=&hunts=1&${TOO_LARGE}`);
  await expect(field(page, "Number of hunts")).toHaveAccessibleDescription(/too large.*move limit/i);
  await expect(button(page, "Download SCORM package")).toBeDisabled();
  await field(page, "Move limit").fill("2");
  await expect(field(page, "Number of hunts")).toHaveAccessibleDescription(/can be won/);
  await field(page, "Move limit").fill("");
  expect(await download(page, "Download SCORM package")).toMatch(/\.zip$/);
});

test("each visit suggests a new title, and a reload keeps all the work, however long", async ({ page }) => {
  const title = () => field(page, "Assignment").inputValue();
  await open(page, "/teach.html");
  const first = await title();
  await unfold(page, "Routes");
  const routes = RING.map((ends) => ends.join(`${" ".repeat(500)}-`)).join("\n");
  await page.getByRole("textbox", { name: "Routes" }).fill(routes);
  await reload(page);
  await expect(page.getByRole("textbox", { name: "Routes" })).toHaveValue(routes);
  expect(await title()).toBe(first);
  await open(page, "/teach.html?hunts=3");
  expect(await title()).not.toBe(first);
});

test("a single file with no settings ignores its address", async ({ page }) => {
  await open(page, "/teach.html?assignment=&preset=&hunts=&coach=");
  await open(page, `${pathToFileURL(await download(page, "Download single file"))}?seed=easy&hunts=1`);
  expect((await settingsOf(page)).seed).not.toBe("easy");
});

test("where its script can't run, the element snippet is a link to the same activity", async ({ page }) => {
  await open(page, "/teach.html");
  const [snippet, link] = await Promise.all(["Element snippet", "Link"].map((name) => field(page, name).inputValue()));
  await page.goto("about:blank");
  await page.setContent(snippet.replace(/<script.*\n/, ""));
  await expect(page.getByRole("link", { name: "Play Find Your Dogs" })).toHaveAttribute("href", link);
});

test("routes are added and removed on the map", async ({ page }) => {
  await open(page, "/teach.html?routes=1-2,2-3,3-4,4-5,5-6,6-7,7-8");
  const toggle = async (...ends) => {
    for (const end of ends) await button(page.locator("#route-map"), end).click();
  };
  await toggle("NT", "WA");
  await expect(page.locator("#routes-error")).toContainText("must join all eight");
  await toggle("TAS", "WA");
  await expect.poll(async () => (await settingsOf(page)).rules.routes).toEqual([[1, 8], ...RING.slice(1)]);
  await button(page, "Use the classic routes").click();
  await expect(page.locator("#route-map .arcs path")).toHaveCount(16);
});

test("text is copied, or selected where it can't be", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "/teach.html");
  await button(page, "Copy link").click();
  await expect(page.locator("#announcer")).toHaveText("Copied to the clipboard.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /\/index\.html\?assignment=Assignment\+\w{6}&hunts=3&preset=careful&coach=after&go$/,
  );
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await button(page, "Copy iframe snippet").click();
  await expect(field(page, "Iframe snippet")).toBeFocused();
});

test("the preview starts afresh, and a missing single file is reported", async ({ page, files }) => {
  files.delete("/find-your-dogs.html");
  await open(page, "/teach.html");
  await button(page, "Play").click();
  await quit(page);
  await reload(page);
  await expect(button(page, "Play")).toBeVisible();
  await button(page, "Download single file").click();
  await expect(page.locator("#announcer")).toContainText("find-your-dogs.html didn't load");
});

test("it is accessible, and fits the narrowest phone", async ({ page }) => {
  await open(page, "/teach.html?dogs=Rex&move-limit=9&routes=1-2,2-3,3-4,4-5,5-6,6-7,7-8&start=1,2,3");
  await expectAccessible(page, "good settings");
  await page.setViewportSize({ width: 320, height: 568 });
  await field(page, "Move limit").fill("many");
  await expectAccessible(page, "a bad setting");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(
    await smallTargets(page.locator("button, summary, select, label:has([type=radio]), input:not([type])")),
  ).toEqual([]);
});

test("a failed start says what is needed", async ({ page, files }) => {
  files.delete("/find_your_dogs_bg.wasm");
  await page.goto("/teach.html");
  await expect(page.getByRole("alert")).toContainText("wasm is missing");
  await expect(page.getByText("This page needs JavaScript")).toBeVisible();
});

test("the lessons are a click away, read well on a wide screen, and lead to their hunts", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto("/teach.html");
  for (const name of ["deduction", "probability"]) {
    await page.getByRole("link", { name: new RegExp(`^${name}`, "i") }).click();
    await expect(page.getByRole("heading")).toContainText([name, "Questions"], { ignoreCase: true });
    await expectAccessible(page, name);
    expect((await page.locator("ol").first().boundingBox()).width).toBeGreaterThan(600);
    await open(page, await page.getByRole("link", { name: "this lesson's hunt" }).getAttribute("href"));
    expect((await settingsOf(page)).start.player).toBe(1);
    await page.goto("/teach.html");
  }
});
