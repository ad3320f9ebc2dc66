// find-your-dogs.html, wherever a course platform may put it.
import { pathToFileURL } from "node:url";
import { askCoach, button, expect, open, openReview, reload, test, turnOf } from "./support.js";

const FILE = "/find-your-dogs.html";
const frame = (attributes) =>
  `<!doctype html><title>Host</title><iframe width="800" height="500" ${attributes}></iframe>`;

/** Plays with the coach, ends, reviews and plays again, and returns what was asked of the network. */
async function playThrough(page, address, isFramed) {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(address);
  const game = isFramed ? page.frameLocator("iframe") : page;
  await button(game, "Play").click();
  await askCoach(game);
  await game.locator(".offer button").click();
  expect((await turnOf(game)).status.moves).toBe(1);
  await button(game, "Quit").click();
  await button(game, "Yes, quit").click();
  await expect(game.locator("#scene-quit")).toBeAttached();
  await openReview(game);
  await expect(game.locator(".played")).toContainText("Best");
  await button(game, "Done").click();
  await button(game, "Play again").click();
  expect((await turnOf(game)).event).toBe("started");
  return requests.filter((url) => !url.startsWith("data:")).map((url) => url.split("/").at(-1));
}

test("plays as a local file, and asks for nothing", async ({ page }) => {
  expect(await playThrough(page, pathToFileURL(`dist${FILE}`).href)).toEqual(["find-your-dogs.html"]);
});

for (const [where, attributes, requests] of [
  ["a sandbox that allows only scripts", () => `sandbox="allow-scripts" src="${FILE}"`, ["find-your-dogs.html"]],
  ["a data: frame", (file) => `src="data:text/html;base64,${file.toString("base64")}"`, []],
  ["srcdoc", (file) => `srcdoc="${String(file).replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`, []],
]) {
  test(`plays in ${where}`, async ({ page, files }) => {
    files.set("/host.html", frame(attributes(files.get(FILE))));
    expect(await playThrough(page, "/host.html", true)).toEqual(["host.html", ...requests]);
  });
}

test.describe("under a policy like Canvas's", () => {
  test.use({ headers: { "content-security-policy": "default-src 'self' 'unsafe-inline' 'unsafe-eval'" } });
  test("it plays", async ({ page, files }) => {
    files.set("/host.html", frame(`src="${FILE}"`));
    expect(await playThrough(page, "/host.html", true)).toEqual(["host.html", "find-your-dogs.html"]);
  });
});

test.describe("under a policy that blocks wasm", () => {
  test.use({ headers: { "content-security-policy": "script-src 'unsafe-inline'" } });
  test("it says so, above the rules", async ({ page }) => {
    await page.goto(FILE);
    await expect(page.getByRole("alert")).toHaveText(/WebAssembly is blocked/);
    await expect(page.getByRole("alert")).toBeInViewport();
    await expect(page.getByRole("heading", { name: "The rules" })).toBeVisible();
  });
});

test("with scripts off, it gives the rules and how to embed it", async ({ page, files }) => {
  files.set("/host.html", frame(`sandbox src="${FILE}"`));
  await page.goto("/host.html");
  const text = await page.frameLocator("iframe").locator("article").innerText();
  expect(text).toMatch(/Bistol and Poo.*Barking means.*3 good calls.*<iframe src="find-your-dogs.html"/s);
});

test("with no settings inside, it takes them from its address and resumes", async ({ page }) => {
  await open(page, `${FILE}?start=1,5,6&autostart`);
  await button(page, "Fly to Queensland").click();
  await reload(page);
  expect((await turnOf(page)).history).toEqual([4]);
});
