// The service worker: play with no network, new releases, and what it leaves alone.
import { readFileSync } from "node:fs";
import { host, siteFiles } from "../../xtask/static-host.js";
import { buildNextRelease, HEADLINES, SITE_ADDRESS } from "./support/next-release.js";
import { plainModules } from "./support/releases.js";
import { button, expect, hostPage, open, playWell, test as withSite } from "./support.js";

const test = withSite.extend({
  nextRelease: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    ({}, use, { parallelIndex }) => use(buildNextRelease(`target/next-release-${parallelIndex}`)),
    { scope: "worker" },
  ],
  /** A host that can be cut off, since a browser's own offline switch doesn't reach every service worker. */
  async site({ files, headers }, use) {
    const site = await host(files, headers);
    await use(site);
    site.close();
  },
  baseURL: ({ site }, use) => use(site.origin),
});
// The browser's own cache must not hide a new release, or keep a wrong file.
test.use({ serviceWorkers: "allow", headers: { "cache-control": "max-age=600" } });

const keptFiles = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return all.flat().map(({ url }) => url.slice(location.origin.length));
  });
const waitUntilKept = (page, path) => expect.poll(() => keptFiles(page)).toContain(path);
const scopes = (page) =>
  page.evaluate(async () =>
    (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => new URL(scope).pathname).sort(),
  );

async function install(page, folder = "/") {
  await open(page, folder);
  await waitUntilKept(page, `${folder}learn.html`);
}

async function expectRelease(page, release, language = 0) {
  await open(page, `/?lang=${["en", "es"][language]}`);
  await expect(page.locator(".start > h2")).toContainText(HEADLINES[release][language]);
}

function upload(files, release, isUploaded = () => true) {
  for (const [path, file] of release) if (isUploaded(path)) files.set(path, file);
}

test("after one visit, the game, the school and the puzzles open offline in every language", async ({
  page,
  site,
  files,
}) => {
  upload(files, siteFiles("dist", "/week%203/"));
  await install(page, "/week%203/");
  expect((await keptFiles(page)).filter((path) => /workshop|python|submissions|teach|ark/.test(path))).toEqual([]);
  site.close();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  for (const [address, language] of Object.entries({
    "?seed=a&lang=es": "es",
    "index.html?hunts=2&lang=fr#top": "fr",
    "learn.html?level=3&lang=zh": "zh",
    "learn?puzzles&lang=es": "es",
    "learn.html?daily&lang=en": "en",
    "?daily": "en",
  })) {
    await open(page, `/week%203/${address}`);
    await expect(page.locator(".game")).toHaveAttribute("lang", language);
  }
  await playWell(page);
  await expect(page.locator(".ending .score")).toContainText("Score 100");
  await expect(page.goto("/week%203/ark/")).rejects.toThrow();
});

test("the other pages open offline once visited, and Python only once it has been used", async ({ page, site }) => {
  const PAGES = {
    "ark/index.html": ".game:not([aria-busy])",
    "teach.html": ".game:not([aria-busy])",
    "class.html": "#steps",
    "lesson-deduction.html": ".game:not([aria-busy])",
  };
  for (const path of Object.keys(PAGES)) {
    await page.goto(path);
    await waitUntilKept(page, `/${path}`);
  }
  await page.evaluate(() => localStorage.setItem("find-your-dogs:workshop:1:language", "javascript"));
  await page.goto("workshop.html");
  await waitUntilKept(page, "/workshop.html");
  expect((await keptFiles(page)).filter((path) => /python|pyodide/.test(path))).toEqual([]);
  await page.getByLabel("Python").check();
  await button(page, "Run").click();
  await expect(page.locator("#report h2")).toContainText("101 of 1,000", { timeout: 60_000 });
  site.close();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await button(page, "Run").click();
  await expect(page.locator("#report h2")).toContainText("101 of 1,000", { timeout: 60_000 });
  for (const [path, part] of Object.entries(PAGES)) {
    await page.goto(path);
    await expect(page.locator(part).first()).toBeVisible();
  }
});

test("the next visit gets a new release whole, while a tab of the old one plays on", async ({
  page,
  context,
  files,
  nextRelease,
  site,
}) => {
  await install(page);
  const oldEngine = (await keptFiles(page)).find((path) => path.includes(".wasm"));
  files.clear();
  upload(files, nextRelease);
  const later = await context.newPage();
  await expectRelease(later, "next");
  const release = await later.locator("meta[name=release]").getAttribute("content");
  await expect.poll(() => later.evaluate(async () => (await caches.match("learn.html")).text())).toContain(release);

  for (const name of ["Language", "Español"]) await button(page, name).press("Enter");
  await expect(page.locator(".start > h2")).toContainText(HEADLINES.first[1]);
  await page.close();
  await later.reload();
  await expect.poll(() => keptFiles(later)).not.toContain(oldEngine);
  site.close();
  await expectRelease(later, "next", 1);
});

const leaveOut = (pattern) => (path, file) => (pattern.test(path) ? undefined : file);
const cutShort = (pattern) => (path, file) => (pattern.test(path) ? file.subarray(0, 1500) : file);

for (const [what, arrived, isOldKept] of [
  ["only its pages", leaveOut(/(?<!\.html)$/), true],
  ["all but its pages", leaveOut(/\.html$/), true],
  ["the old engine", leaveOut(/\.wasm$/), true],
  ["the old script", leaveOut(/^\/page\.js$/), true],
  ["no Spanish", leaveOut(/\/es-/), true],
  ["half of its Spanish", cutShort(/\/es-/), true],
  ["half of its page", cutShort(/^\/index/), true],
  ["an emptied folder", leaveOut(/\.html$/), false],
]) {
  test(`an upload with ${what} is not used until it is whole`, async ({ page, files, nextRelease }) => {
    await install(page);
    if (!isOldKept) files.clear();
    for (const [path, file] of nextRelease) if (arrived(path, file)) files.set(path, arrived(path, file));
    await expectRelease(page, "first", 1);
    upload(files, nextRelease);
    await expectRelease(page, "next", 1);
  });
}

test("a first visit to a half-uploaded release says so, and keeps nothing wrong", async ({
  page,
  files,
  nextRelease,
}) => {
  upload(files, nextRelease, (path) => !path.endsWith(".wasm"));
  await page.goto("/");
  await expect(page.getByRole("alert")).toContainText("from another release");
  await expect.poll(() => keptFiles(page)).toContainEqual(expect.stringContaining("page.js"));
  upload(files, nextRelease);
  await expectRelease(page, "next");
});

test("a host that never answers holds a visit up for only a moment", async ({ page, context }) => {
  await install(page);
  await context.route("**/*", () => {});
  await expectRelease(page, "first");
});

test("it leaves alone the host's other pages, a second copy and the host's own service worker", async ({
  page,
  files,
  site,
}) => {
  for (const folder of ["/copy/", "/taken/"]) upload(files, siteFiles("dist", folder));
  files.set("/taken/own.js", "");
  await page.goto("/blank.html");
  await page.evaluate(() =>
    Promise.all([
      navigator.serviceWorker.register("/taken/own.js"),
      caches.open("host").then((cache) => cache.add("/blank.html")),
    ]),
  );
  await install(page);
  expect((await page.goto("/blank.html")).fromServiceWorker()).toBe(false);
  expect((await page.goto("/copy/")).fromServiceWorker()).toBe(false);
  await waitUntilKept(page, "/copy/learn.html");
  await page.clock.install();
  await open(page, "/taken/");
  await page.clock.runFor(5000);
  await install(page);
  expect(
    await page.evaluate(async () => (await navigator.serviceWorker.getRegistration("/taken/")).active.scriptURL),
  ).toMatch(/own.js$/);
  expect(await keptFiles(page)).toContain("/blank.html");
  site.close();
  for (const folder of ["/", "/copy/"]) await open(page, `${folder}learn.html?level=1`);
});

test("a frame, the element, the single file and the development server register nothing", async ({ page, files }) => {
  upload(files, plainModules("/plain/"));
  files.set("/host.html", hostPage('<find-your-dogs></find-your-dogs><iframe src="/"></iframe>'));
  await page.clock.install();
  for (const address of ["/host.html", "/find-your-dogs.html", "/plain/", "/"]) {
    expect(await scopes(await open(page, address))).toEqual([]);
    await page.clock.runFor(5000);
  }
  await expect.poll(() => scopes(page)).toEqual(["/"]);
});

test("a host takes it away as the docs say", async ({ page, files }) => {
  await install(page);
  await playWell(await open(page, "/?autostart"));
  files.set("/service-worker.js", readFileSync("examples/remove-service-worker.js"));
  await expect(async () => {
    await open(page, "/");
    await expect.poll(() => keptFiles(page), { timeout: 5000 }).toEqual([]);
  }).toPass();
  await expect.poll(() => scopes(page)).toEqual([]);
  await expect(page.locator(".today")).toBeVisible();
});

test("it has what a browser needs to install it", async ({ page, files }) => {
  await open(page, "/learn.html?level=1");
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons, start_url, display } = JSON.parse(data);
  expect([files.has(`/${start_url}`), display]).toEqual([true, "standalone"]);
  const sizeOf = (png) => `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
  expect(icons.map(({ src }) => sizeOf(files.get(`/${src}`)))).toEqual(icons.map(({ sizes }) => sizes));
});

test("each page gives a chat a title, a line and, once the site's address is known, a picture", ({
  builtFiles,
  nextRelease,
}) => {
  const pages = [...nextRelease].filter(([path]) => path.endsWith(".html") && path !== "/find-your-dogs.html");
  expect(pages.length).toBeGreaterThan(9);
  for (const [path, page] of pages) {
    const tags = Object.fromEntries(
      [...String(page).matchAll(/property="og:(\w+)" content="(.+?)"/g)].map((tag) => tag.slice(1)),
    );
    expect(Object.keys(tags), path).toEqual(expect.arrayContaining(["title", "description"]));
    expect(nextRelease.has(tags.image.replace(SITE_ADDRESS, "")), path).toBe(true);
  }
  expect(String(builtFiles.get("/index.html"))).toMatch(/og:title(?!.*og:image)/s);
});
