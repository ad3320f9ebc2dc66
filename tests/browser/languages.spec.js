// Find Your Dogs in other languages.
import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { test } from "./support/platform.js";
import {
  button,
  download,
  element,
  expect,
  expectAccessible,
  expectFit,
  HUNT,
  hostPage,
  open,
  playWell,
  press,
  reload,
  saveOf,
  turnOf,
} from "./support.js";

const sentencesOf = (code) =>
  Object.assign({}, ...Object.values(JSON.parse(readFileSync(`text/${code}.json`, "utf8"))));
const CODES = readdirSync("text").flatMap((file) => /^(?!en)(\w+)\.json$/.exec(file)?.[1] ?? []);
const [EN, ES, FR, ZH] = ["en", "es", "fr", "zh"].map(sentencesOf);
const control = (page, command) => page.locator(`[data-do="${command}"]:visible`).first();
const expectLanguage = (page, code) => expect(page.locator(".game")).toHaveAttribute("lang", code);

test("the site follows the browser, the address beats that, and only the chosen language is fetched", async ({
  visitor,
}) => {
  const page = await visitor({ locale: "fr-CA" });
  const fetched = [];
  page.on("request", (request) => fetched.push(...(/\/(\w\w)-\w{8}\.js/.exec(request.url())?.slice(1) ?? [])));
  await expect(button(await open(page, "/"), FR["start.play"])).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  expect(fetched).toEqual(["fr"]);
  await expectLanguage(await open(page, "/?lang=tlh"), "en");
  await expectLanguage(await open(page, "/?LANG=ZH-Hans."), "zh");
  await page.getByRole("link", { name: ZH["link.school"] }).click();
  await expect(page).toHaveTitle(ZH["school.page-title"]);
  await page.locator("#onward").click();
  await expectLanguage(page, "zh");
  await page.goBack();
  await page.getByLabel(ZH["languages.title"]).selectOption("es");
  await expect(page).toHaveTitle(ES["school.page-title"]);
  await page.locator("#onward").click();
  await expectLanguage(page, "es");
});

test("each element follows its own page or attribute, and programs still get English", async ({ page, files }) => {
  const game = (more) => `<find-your-dogs seed="a" start="1,5,6" autostart ${more}></find-your-dogs>`;
  files.set("/host.html", hostPage(`<div lang="es-MX">${game("")}${game('lang="zh"')}</div>${game("")}`));
  await open(page, "/host.html");
  await page.evaluate(() => document.documentElement.setAttribute("lang", "fr"));
  for (const [index, code] of ["es", "zh", "fr"].entries()) await expectLanguage(element(page).nth(index), code);
  const heard = await element(page)
    .first()
    .evaluate((element) => {
      const messages = [];
      element.addEventListener("turn", ({ detail }) => messages.push(detail.message));
      messages.push(element.game.fly(4).message, element.game.hint().reason);
      try {
        element.game.fly(9);
      } catch ({ message }) {
        messages.push(message);
      }
      return messages;
    });
  expect(heard.join("\n")).toMatch(/^(You land in Queensland\.[ -~]+\n){2}[ -~]+\nExpected a state[ -~]+$/);
  await expect(page.locator(".hunt .message").first()).toContainText(ES["sight.4"]);
});

test("the switch is remembered, and no change of language loses a hunt or opens another record", async ({ page }) => {
  await press(await open(page, "/?seed=a&start=1,5,6&hunts=2&lang=es&autostart"), "f4");
  const save = await saveOf(page);
  await element(page).evaluate((element) => element.setAttribute("lang", "fr"));
  await expect(page.locator(".hunt .message")).toContainText(FR["sight.4"]);
  await reload(page);
  await button(page, ES["languages.title"]).click();
  await button(page, "简体中文").click();
  await expectLanguage(page, "zh");
  await reload(page);
  await expectLanguage(page, "zh");
  expect(await saveOf(await open(page, "/?seed=a&start=1,5,6&hunts=2"))).toBe(save);
  await expectLanguage(page, "zh");
});

test("a language that can't be fetched leaves English, and a failure to start is told in one that can", async ({
  page,
  files,
}) => {
  await page.route("**/es-*.js", (route) => route.abort());
  await expect(button(await open(page, "/?lang=es"), "Play")).toBeVisible();
  await expect(page.locator(".caption")).toContainText("Español didn't load");
  for (const path of files.keys()) if (path.endsWith("_bg.wasm")) files.delete(path);
  await page.goto("/?lang=fr");
  await expect(page.getByRole("alert")).toContainText(FR["failure.reload"].split("}").at(-1));
});

test("numbers, lists and dates follow the language, and codes are kept from a translator", async ({ page }) => {
  await press(await open(page, `${HUNT}&lang=fr`), "");
  await control(page, "odds").click();
  await expect(page.locator('[data-state="5"]')).toHaveAttribute("aria-label", /33\s%/);
  for (const step of [1, 2]) {
    await control(page, "hint").press("Enter");
    await expect(page.getByRole("note")).toContainText(`${step} sur 3`);
  }
  await expect(page.getByRole("note")).toContainText("NSW, ACT ou VIC");
  await expect(page.getByRole("note").getByText("NSW").first()).toHaveAttribute("translate", "no");
  // As several, the sentence would be parted into columns.
  await expect(page.getByRole("note").locator("p").first().locator("> span")).toHaveCount(1);
  await page.clock.setFixedTime("2027-02-03T12:00");
  await control(await open(page, "/?lang=zh"), "daily").click();
  await expect(page.locator(".caption")).toContainText("2027年2月3日");
});

test("a teacher fixes a language, and the single file and the package work in it offline", async ({
  page,
  context,
  course,
}) => {
  await course.install("hunts=1&lang=es");
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/&lang=es&go$/);
  const file = await download(page, "Download single file");
  await course.launch();
  await expect(button(course.game, ES["gradebook.exit"])).toBeVisible();
  await expect(button(course.game, ES["start.play"])).toBeVisible();
  await context.setOffline(true);
  await expectLanguage(await open(page, `${pathToFileURL(file)}?lang=fr`), "es");
});

/** Every kind of screen, each of which is shown to `look`. */
async function tour(page, lang, look) {
  const visit = async (address, ...steps) => {
    await page.goto(`${address}${address.includes("?") ? "&" : "?"}lang=${lang}`);
    await page.locator(".game:not([aria-busy]), #school:not([hidden])").first().waitFor();
    for (const step of ["", ...steps]) {
      if (typeof step === "function") await step(page);
      else if (/^[fc\d]*$/.test(step)) await press(page, step);
      else await control(page, step).press("Enter");
      await expect(page.locator(".loading:visible")).toHaveCount(0);
      await look(`${address} after ${step.name ?? step}`);
    }
  };
  const scored = (page) => expect(page.locator(".ending .score")).toHaveText(/\n.*\n.*\d/);
  await visit(
    "/",
    "show:rules",
    "cancel",
    "show:languages",
    "cancel",
    "daily",
    "show:quit",
    "quit",
    "home",
    "show:statistics",
  );
  await visit(HUNT, "2", "f2", "hint", "hint", "hint", "odds", "5", "togglePencil", "show:logbook");
  await visit("/?seed=b&start=1,5,2&autostart", "f2", "c1", playWell, scored, "review", "8", "show:share", "ask");
  await visit("/?autostart", playWell, scored, "home", "show:more", "show:progressFile");
  await visit("/?hunts=2", "show:fromCode", "takeUpCode");
  await visit("/learn.html?daily=2027-01-04", "c2");
  await visit("/?seed=c&start=1,5,6&preset=careful&hunts=1&assignment=1", "play", "c2", scored, "show:handIn");
  await visit("/?chapter=2", "2", "check", "show:results");
  await visit("/?routes=1-2");
  await visit("/learn.html");
  await visit("/learn.html?puzzles", "c2");
  await visit("/learn.html?level=19", "c2");
}

/** Runs in the page. All that is shown or spoken. */
function everythingSaid() {
  const roots = [document.body, ...[...document.querySelectorAll("find-your-dogs")].map((one) => one.shadowRoot)];
  const parts = roots
    .flatMap((root) => [...(root?.querySelectorAll("*") ?? [])])
    .filter((part) => part.checkVisibility());
  return parts
    .filter((part) => !part.closest("textarea, .printed, .today h2, .names, style, script"))
    .flatMap((part) => [
      ...["aria-label", "title", "placeholder"].map((name) => part.getAttribute(name)),
      ...[...part.childNodes].map((node) => node.nodeValue),
    ])
    .join(" ");
}

test("a stretched pseudo-language finds no English left in code, and nothing too wide for 320 px", async ({ page }) => {
  test.slow();
  // Cyrillic letters, and one in eight doubled.
  const stretched = (text) =>
    text.replace(/\{\w+\}|[a-z]/gi, (letter, at) =>
      letter.length > 1
        ? letter
        : String.fromCharCode(0x430 + (letter.charCodeAt(0) % 16)).repeat(at % 8 === 7 ? 2 : 1),
    );
  const pseudo = JSON.stringify(Object.fromEntries(Object.keys(ES).map((key) => [key, EN[key]])), (_, value) =>
    typeof value === "string" ? stretched(value) : value,
  );
  await page.route("**/zh-*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: `export default ${pseudo}` }),
  );
  await page.setViewportSize({ width: 320, height: 568 });
  await tour(page, "zh", async (screen) => {
    const said = await page.evaluate(everythingSaid);
    const allowed = /\b(WA|NT|SA|QLD|NSW|ACT|VIC|TAS|Bistol|Poo|Jarnaby|Boyce|routes)\b/g;
    expect.soft(said.replace(allowed, "").match(/[a-z]{2,}|[^\P{Cc}\s]/giu), screen).toBeNull();
    const tooWide = await page
      .locator("html, .table, .panel, dialog[open], .scroll, .game button")
      .evaluateAll((parts) =>
        parts
          .filter(
            (part) => !part.matches(".marker") && part.checkVisibility() && part.scrollWidth > part.clientWidth + 1,
          )
          .map((part) => part.className || part.outerHTML),
      );
    expect
      .soft(
        tooWide.filter((part) => part !== "table"),
        screen,
      )
      .toEqual([]);
  });
});

for (const code of CODES) {
  test(`${code} fits phones, frames and laptops, and axe finds nothing`, async ({ page }) => {
    await expectFit(await open(page, `/?lang=${code}`), "the start");
    await expectAccessible(page, "the start");
    await expectFit(await open(page, `${HUNT}&lang=${code}&preset=careful`), "a hunt");
    await press(page, "c2");
    expect((await turnOf(page)).status.phase).toBe("deported");
    await expectFit(page, "an ending");
    await control(page, "review").click();
    await page.locator(".review").waitFor();
    await expectFit(page, "the review");
  });
}

test("a caption of two lines pushes nothing off a phone, in any language", async ({ page }) => {
  const title = "Week 3 for the Tuesday group: reasoning under uncertainty";
  for (const code of ["en", ...CODES]) {
    await open(page, `${HUNT}&lang=${code}&assignment=${title}`);
    await expectFit(page, code);
  }
});
