import { pathToFileURL } from "node:url";
import { stampOf } from "../../xtask/bundler.js";
import { siteFiles } from "../../xtask/static-host.js";
import { plainModules } from "./support/releases.js";
import { button, element, expect, HUNT, open, openReview, press, test, turnOf } from "./support.js";

const ENGINE = "/find_your_dogs_bg.wasm";

for (const folder of ["/", "/course/week%203/"]) {
  test(`plays from ${folder} and asks nothing of anywhere else`, async ({ page, files, baseURL }) => {
    for (const [path, file] of siteFiles("dist", folder)) files.set(path, file);
    const requests = [];
    page.on("request", (request) => requests.push(request.url().split("?")[0]));
    await open(page, folder + HUNT.slice(1));
    await press(page, "f4");
    expect((await turnOf(page)).event).toBe("flew");
    expect(requests.filter((url) => !url.startsWith(baseURL + folder))).toEqual([]);
  });
}

test("the plain modules play too", async ({ page, files }) => {
  for (const [path, file] of plainModules("/plain/")) files.set(path, file);
  await open(page, `/plain${HUNT}`);
  await button(page, "Fly to Queensland").click();
  await expect(page.locator(".clue.heard .stamp")).toHaveCSS("background-color", "rgb(204, 52, 22)");
  await element(page).evaluate(({ game }) => game.quit());
  await openReview(page);
  await expect(page.locator(".stepper")).toHaveCSS("display", "flex");
  await open(page, "/plain/teach.html");
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/plain\/index.html\?.*hunts=3/);
  await expect(page.locator("header")).toHaveCSS("display", "flex");
  await page.goto("/plain/class.html");
  await expect(page.locator("#steps")).toBeVisible();
  await page.goto("/plain/workshop.html");
  await expect(page.getByText("built without Node")).toBeVisible();
  await open(page, "/plain/learn.html?puzzles");
  await expect(page.locator(".task")).toContainText("Make sure");
  expect(await page.evaluate(async () => typeof (await import("./find_your_dogs.js")).Game)).toBe("function");
});

test.describe("a failed start says what is wrong and what to do", () => {
  test("with the wasm missing", async ({ page, files }) => {
    files.delete(ENGINE);
    await page.goto("/");
    await expect(page.getByRole("alert")).toHaveText(/can't start.*wasm is missing.*upload the whole folder/);
    const notice = await page.getByRole("alert").elementHandle();
    await element(page).evaluate((element) => Object.assign(element, { className: "restyled" }));
    expect(await notice.evaluate((notice) => notice.isConnected)).toBe(true);
  });

  test("with the wasm cut short", async ({ page, files }) => {
    files.set(ENGINE, files.get(ENGINE).subarray(0, 999));
    await page.goto("/");
    await expect(page.getByRole("alert")).toHaveText(/can't start.*Reload the page/);
  });

  test("as a local file", async ({ page }) => {
    await page.goto(pathToFileURL("dist/index.html").href);
    await expect(page.getByRole("alert")).toHaveText(/local file.*web server/);
  });

  test("with scripts off", async ({ visitor }) => {
    const page = await visitor({ javaScriptEnabled: false });
    await page.goto("/");
    await expect(page.locator("noscript p")).toBeVisible();
    expect(await page.locator("main").innerText()).toMatch(/needs JavaScript. Turn it on.*For teachers/s);
  });

  test.describe("under a policy that blocks wasm", () => {
    test.use({ headers: { "content-security-policy": "script-src 'self'" } });
    test("it names the policy", async ({ page }) => {
      await page.goto("/");
      await expect(page.getByRole("alert")).toHaveText(/WebAssembly is blocked.*wasm-unsafe-eval/);
    });
  });
});

test.describe("under a policy that forbids inline scripts and styles", () => {
  test.use({ headers: { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" } });
  test("it still plays, and fills the window", async ({ page }) => {
    await open(page);
    await press(page, "f4");
    expect((await turnOf(page)).event).toBe("flew");
    expect(await element(page).boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  });
});

test("each file's address changes with its content, so that no cache can mix two releases", async ({ page }) => {
  const addresses = new Set();
  page.on("request", (request) => request.isNavigationRequest() || addresses.add(request.url()));
  for (const address of ["/?level=1&lang=es", "/teach.html", "/ark/", "/battleships/", "/escape/"])
    await open(page, address);
  expect([...addresses].filter((address) => address.includes(".wasm"))).toHaveLength(4);
  // esbuild names each part by a hash of its content.
  for (const { pathname, search } of [...addresses].map((address) => new URL(address)))
    if (!/\/parts\/.*-\w{8}\.js$/.test(pathname)) expect(search, pathname).toBe(stampOf(`dist${pathname}`));
});
