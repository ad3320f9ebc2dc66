// Progress that moves to another device: as one file, or an activity's as its hand-in code.
import { readFileSync } from "node:fs";
import { host, siteFiles } from "../../xtask/static-host.js";
import { setDay, winBoth } from "./support/dailies.js";
import {
  button,
  download,
  element,
  expect,
  expectAccessible,
  expectFit,
  fillStorage,
  open,
  playWell,
  results,
  saveOf,
  test,
} from "./support.js";

const SAMPLE = "tests/samples/progress-v1.txt";
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const outcome = (page) => page.locator(".file-outcome");

async function openDialog(page, folder = "/") {
  await open(page, folder);
  if (await button(page, "Home").isVisible()) await button(page, "Home").press("Enter");
  for (const name of ["More", "Save or load progress"]) await button(page, name).press("Enter");
}

async function save(page, folder) {
  await openDialog(page, folder);
  return readFileSync(await download(page, "Save a file"));
}

async function load(page, buffer, folder) {
  await openDialog(page, folder);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Load a file").press("Enter")]);
  await chooser.setFiles({ name: "progress.txt", mimeType: "text/plain", buffer });
  await expect(outcome(page)).not.toBeEmpty();
  return outcome(page).innerText();
}

/** Each companion's page, the buttons that begin a game, and those that then take it further. */
const COMPANIONS = {
  "battleships/?seed=a": [["Play", "Ready", /^A1\b/], [/^B2\b/]],
  "ark/?seed=a": [
    [/tiger ?, wild/i, "Hunt"],
    [/tiger ?, wild/i, "Hunt"],
  ],
  "escape/?seed=a": [
    ["Play without 3D", "Hint"],
    ["Resume", "Hint"],
  ],
};

async function playCompanions(page, stage, folder = "/") {
  for (const [address, stages] of Object.entries(COMPANIONS)) {
    await open(page, folder + address);
    const before = await stored(page);
    for (const name of stages[stage]) await page.getByRole("button", { name, exact: true }).press("Enter");
    await page.goto("/blank.html");
    expect(await stored(page), address).not.toEqual(before);
  }
}

test("everything moves to another copy of the site, and a second load changes nothing", async ({
  page,
  files,
  visitor,
}) => {
  for (const [path, file] of siteFiles("dist", "/dogs/")) files.set(path, file);
  await winBoth(page, "2027-01-01");
  await open(page, "/learn.html?level=1");
  await page.keyboard.type("c4");
  await open(page, "/learn.html?puzzles");
  await element(page).evaluate(({ game }) => game.call(game.turn().status.connections[0]));
  await playCompanions(page, 0);
  await open(page, "/?autostart");
  await playWell(page, 1);
  const hunt = await saveOf(page);
  const file = await save(page);

  const phone = await visitor();
  await setDay(phone, "2027-01-02");
  expect(await load(phone, file, "/dogs/")).toMatch(/^Loaded/);
  await button(phone, "Close").click();
  await expect(button(phone, "Daily hunt")).toHaveAccessibleDescription("Not played Streak: 1 day.");
  const { "escape:list-1": _choice, ...progress } = await stored(page);
  const moved = Object.entries(progress).map(([key, lines]) => [key.replace(":/", ":/dogs/"), lines]);
  expect(await stored(phone)).toEqual(Object.fromEntries(moved));
  expect(await saveOf(await open(phone, "/dogs/"))).toBe(hunt);
  const before = await stored(phone);
  expect(await load(phone, file, "/dogs/")).toMatch(/nothing new/);
  expect(await stored(phone)).toEqual(before);
});

test("each companion's game goes on from its furthest stage, whichever side has it", async ({ page, visitor }) => {
  const games = async (page) =>
    Object.entries(await stored(page))
      .filter(([key]) => /^(battleships|ark|escape):\/.*=a$/.test(key))
      .sort();
  await playCompanions(page, 0);
  const early = await save(page);
  const phone = await visitor();
  await load(phone, early);
  // The escape room would resume in 3D, and headless Chromium floods a page with mouse moves while it holds the pointer.
  await phone.evaluate(() => localStorage.setItem("escape:list-1", "yes"));
  await playCompanions(phone, 1);
  const furthest = await games(phone);
  expect(furthest).toHaveLength(3);
  expect(await load(phone, early)).toMatch(/nothing new/);
  await load(page, await save(phone));
  expect(await games(page)).toEqual(furthest);
});

test("a file that is damaged, foreign or huge is refused with its cause, and one from Notepad opens", async ({
  page,
}) => {
  const sample = readFileSync(SAMPLE);
  for (const [file, cause] of [
    [sample.subarray(0, 200), /cut short or damaged/],
    [readFileSync("docs/pictures/ark.jpg"), /not a progress file/],
    [Buffer.alloc(21e6), /over 20 MB/],
  ]) {
    expect(await load(page, file)).toMatch(cause);
    expect(await stored(page)).toEqual({});
  }
  expect(await load(page, Buffer.from(`\ufeff${sample}\r\n`))).toMatch(/^Loaded/);
});

test("with storage full, a load says that it is not saved, and a save holds what storage refused", async ({
  page,
  visitor,
}) => {
  await open(page, "/");
  await fillStorage(page);
  expect(await load(page, readFileSync(SAMPLE))).toMatch(/^Not saved/);
  const other = await visitor();
  await load(other, await save(page));
  expect(await load(other, readFileSync(SAMPLE))).toMatch(/nothing new/);
});

test("the browser is asked to keep the storage once a hunt is over, and not before", async ({ page }) => {
  await page.addInitScript("asked = 0; navigator.storage.persist = async () => ++asked");
  await open(page, "/?autostart");
  await playWell(page, 1);
  expect(await page.evaluate("asked")).toBe(0);
  await playWell(page);
  expect(await page.evaluate("asked")).toBe(1);
});

test("a frame on another origin says to keep the code, which carries the work to a phone", async ({
  page,
  baseURL,
  visitor,
}) => {
  const address = `${baseURL}/?hunts=2&assignment=Week+3`;
  const course = await host(new Map([["/index.html", `<iframe src="${address}" width="800" height="640"></iframe>`]]));
  await page.goto(course.origin);
  const frame = page.frames()[1];
  await expect(frame.locator(".caption")).toContainText("keep the code from Results");
  await button(frame, "Play").click();
  await playWell(frame);
  await button(frame, "Results").press("Enter");
  await expect(frame.getByRole("dialog")).toContainText("Safari forgets your work");
  await frame.getByLabel("Your name").fill("Ann Lee");
  await button(frame, "Hand in").press("Enter");
  const code = await frame.getByLabel("Hand-in code").inputValue();
  course.close();

  const phone = await open(await visitor(), address);
  await expect(phone.locator(".caption")).not.toContainText("Safari");
  await expectFit(phone, "the offer");
  await button(phone, "Carry on from a hand-in code").press("Enter");
  await phone.getByRole("textbox").fill(code.slice(0, -4));
  await button(phone, "Carry on").press("Enter");
  await expect(phone.getByRole("textbox")).toHaveAccessibleDescription(/cut short/);
  await expectAccessible(phone, "a refused code");
  await phone.getByRole("textbox").fill(code);
  await button(phone, "Carry on").press("Enter");
  await expect(phone.locator(".notice")).toContainText("the work of Ann Lee");
  expect((await results(phone))[0]).toMatch(/^1 won \d+ 100$/);
});
