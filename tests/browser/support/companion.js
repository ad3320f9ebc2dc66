// The checks that hold for every companion game's page.
import { pathToFileURL } from "node:url";
import { siteFiles } from "../../../xtask/static-host.js";
import {
  button,
  deafen,
  expect,
  expectAccessible,
  expectFit,
  fillStorage,
  open,
  PHONE,
  refuseStorage,
  reload,
  smallTargets,
  smallText,
  test,
} from "../support.js";
import { plainModules } from "./releases.js";

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
/** The key and the code of the game itself, leaving out any preference. */
const savedGame = async (page) =>
  Object.entries(await stored(page)).find(([key]) => key.includes("?") && !key.endsWith(":last"));

const homeOf = ({ game, address = "" }) => `/${game}/${address}`;

async function openBegun(page, kind, under = "") {
  await kind.begin(await open(page, under + homeOf(kind)));
  await kind.expectBegun(page);
}

/** Spoils the stored game, and expects a later visit to name the cause, keep it and play on. */
async function expectKept(page, kind, cause, spoil) {
  await openBegun(page, kind);
  const [key, code] = await savedGame(page);
  await page.evaluate(([key, code]) => localStorage.setItem(key, code), [key, spoil(code)]);
  const later = await open(await page.context().newPage(), homeOf(kind));
  await expect(later.locator(".notice")).toContainText(cause);
  await button(later, "OK").click();
  await kind.begin(later);
  await kind.expectBegun(later);
  expect((await stored(later))[key].split("\n")).toContain(spoil(code));
}

/** What all the companions get from common/www/companion. It is checked through one of them. */
export function checkSharedCode(kind) {
  const { game, begin, expectBegun } = kind;
  const home = homeOf(kind);
  const wasm = `/${game}/${game}_bg.wasm`;

  test("a stalled download says so", async ({ page }) => {
    await page.route(
      ({ pathname }) => pathname === wasm,
      () => {},
    );
    await page.goto(home, { waitUntil: "commit" });
    await expect(page.getByText(/^Loading… If it stays like this/)).toBeVisible();
  });

  test("a failed start says what is wrong and what to do", async ({ page, files, visitor }) => {
    files.delete(wasm);
    await page.goto(home);
    await expect(page.getByRole("alert")).toHaveText(/can't start.*wasm is missing.*upload the whole folder/);
    await page.goto(pathToFileURL(`dist/${game}/index.html`).href);
    await expect(page.getByText(/web server: browsers won't run it as a local file/)).toBeVisible();
    const plain = await visitor({ javaScriptEnabled: false });
    await plain.goto(home);
    await expect(plain.locator("noscript p")).toBeInViewport();
  });

  test("a seed that ends in punctuation is questioned", async ({ page }) => {
    await expect((await open(page, `/${game}/?seed=a.`)).locator(".notice")).toContainText("ends in punctuation");
  });

  test("when storage is full, the page says so, and a reload loses nothing", async ({ page }) => {
    await fillStorage(await open(page, home));
    await begin(page);
    await expect(page.locator(".caption")).toContainText("Not saved");
    await reload(page);
    await expectBegun(page);
  });

  test("sound starts muted, and is remembered", async ({ page }) => {
    await page.addInitScript(() => {
      window.notes = 0;
      OscillatorNode.prototype.start = () => window.notes++;
      OscillatorNode.prototype.stop = () => {};
    });
    await openBegun(page, kind);
    expect(await page.evaluate(() => window.notes)).toBe(0);
    await button(page, "Sound").click();
    await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "true");
    expect(await page.evaluate(() => window.notes)).toBeGreaterThan(0);
    await reload(page);
    await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "true");
  });

  for (const [cause, spoil] of Object.entries({
    "cut short": (code) => code.slice(0, -3),
    empty: () => "",
    "not from": () => "fyd1-AAAA",
  })) {
    test(`a save that is ${cause} is explained and kept, and a new game plays`, ({ page }) =>
      expectKept(page, kind, cause, spoil));
  }
}

/**
 * `begin` gets some way into a game, and `expectBegun` sees that much. `goOn` makes one more move.
 * `finish` plays a whole game. `screens` yields the name of each screen as it reaches it.
 * `fine` selects controls that may be small, because larger ones do the same.
 */
export function checkCompanion(kind) {
  const { game, expectBegun, goOn, finish, screens, fine = "none" } = kind;
  const home = homeOf(kind);

  test("plays from a sub-folder, and asks nothing of anywhere else", async ({ page, files, baseURL }) => {
    for (const [path, file] of siteFiles("dist", "/week%203/")) files.set(path, file);
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await openBegun(page, kind, "/week%203");
    const outside = requests.filter((url) => !url.startsWith(`${baseURL}/week%203/${game}/`));
    expect(outside).toEqual([expect.stringContaining(`${baseURL}/week%203/parts/offline-`)]);
  });

  test("the plain modules play too", async ({ page, files }) => {
    for (const [path, file] of plainModules("/plain/")) files.set(path, file);
    await openBegun(page, kind, "/plain");
  });

  test("it links to the front door and back, except in a frame, where it takes no focus", async ({ page, files }) => {
    await open(page, home);
    await page.getByRole("link", { name: "Find Your Dogs" }).click();
    await page.getByRole("button", { name: "More" }).click();
    await page.locator(`a[href="${game}/"]:visible`).click();
    await expect(page).toHaveURL(`/${game}/`);
    files.set("/host.html", `<input autofocus><iframe src="${home}" width="800" height="500"></iframe>`);
    await page.goto("/host.html");
    const frame = page.frames()[1];
    await frame.locator(".game:not([aria-busy])").waitFor();
    await expect(page.locator("input")).toBeFocused();
    await expect(frame.getByRole("link")).toHaveCount(0);
  });

  test("where storage throws, a whole game still plays", async ({ page }) => {
    test.slow();
    await refuseStorage(page);
    await finish(await open(page, home));
  });

  test("a reload resumes, and so does a new visit", async ({ page, context }) => {
    await openBegun(page, kind);
    for (const key of ["Escape", "Backspace", "Delete", "n", "q"]) await page.keyboard.press(key);
    await reload(page);
    await expectBegun(page);
    expect(new Set(Object.keys(await stored(page)).map((key) => key.split(":")[0]))).toEqual(new Set([game]));
    await expectBegun(await open(await context.newPage(), home));
  });

  test("a sleeping tab catches up before it acts, and writes nothing over newer play", async ({ page, context }) => {
    await deafen(page);
    await openBegun(page, kind);
    const [, older] = await savedGame(page);
    const other = await open(await context.newPage(), home);
    await goOn(other);
    await other.close();
    await expect.poll(() => savedGame(page)).not.toContain(older);
    const newer = await savedGame(page);
    await button(page, "Sound").click();
    await expect(page.locator(".caption")).toHaveText("Caught up with your other tab.");
    await reload(page);
    expect(await savedGame(page)).toEqual(newer);
  });

  test("a save from a later version is explained and kept, and a new game plays", ({ page }) =>
    expectKept(page, kind, "later version", (code) => code.replace(/\d-/, "9-")));

  test.describe("on a phone", () => {
    test.use(PHONE);
    test("axe finds nothing, there is one live region, targets are 44 px and text is 12 px", async ({ page }) => {
      test.slow();
      await page.setViewportSize({ width: 320, height: 568 });
      for await (const screen of screens(await open(page, home))) {
        await expectAccessible(page, screen);
        expect.soft(await smallTargets(page.locator(`:is(button, a, input):not(${fine})`)), screen).toEqual([]);
        expect.soft(await smallText(page), screen).toEqual([]);
        await expect(page.locator("[aria-live], [role=status], [role=alert]")).toHaveCount(1);
        expect(await page.evaluate(() => document.getAnimations().length), screen).toBe(0);
      }
      await expect(page.locator(".game")).toHaveCSS("touch-action", "manipulation");
    });
  });

  test("every screen fits phones, a frame and a laptop, where axe finds nothing", async ({ page }) => {
    test.slow();
    for await (const screen of screens(await open(page, home))) {
      await expectFit(page, screen);
      await expectAccessible(page, screen);
    }
  });
}

/** Runs in the page: passes junk to each method, and returns whatever was thrown that is not a plain error. */
export function passJunk(target, names) {
  const trap = new Proxy({}, { ownKeys: () => [1], get: () => [][0][0] });
  const junk = [
    undefined,
    null,
    NaN,
    -1,
    1e99,
    0.5,
    "",
    "💥",
    "x".repeat(1e6),
    [],
    [[]],
    [{}],
    {},
    { a: 1 },
    trap,
    Symbol(),
    () => 0,
  ];
  return names.flatMap((name) =>
    junk.flatMap((value) => {
      try {
        name === "constructor" ? new target.constructor(value) : target[name](value, value, value);
        return [];
      } catch (error) {
        return error.constructor === Error && !/recursive|null pointer/.test(error.message)
          ? []
          : [`${name}: ${error}`];
      }
    }),
  );
}
