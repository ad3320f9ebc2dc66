// A student's results: looking back at any hunt, and handing in.
import { readFileSync } from "node:fs";
import {
  button,
  collected,
  download,
  expect,
  expectAccessible,
  expectFit,
  handIn,
  open,
  PHONE,
  playWell,
  press,
  quit,
  refuseStorage,
  reload,
  results,
  saveOf,
  smallTargets,
  test,
} from "./support.js";

const TWO = "/?assignment=Week+3&seed=a&start=1,5,6&hunts=2&coach=after&autostart";
const nameField = (page) => page.getByLabel("Your name");

test("an earlier hunt can be reviewed in the middle of the next, which waits untouched", async ({ page }) => {
  await press(await open(page, TWO), "c2f4");
  await playWell(page);
  await button(page, "Next hunt").click();
  await playWell(page, 1);
  const save = await saveOf(page);
  await button(page, "Hunt 2 of 2").click();
  await button(page, "Review hunt 1").click();
  await expect(page.locator(".review .played")).toContainText("Ruled-out call");
  await expect(button(page, "Try again from here")).toBeHidden();
  await press(page, "2");
  await expect(page.getByRole("note")).toContainText("No barking in WA");

  await page.goBack();
  await expect(page.getByRole("dialog", { name: "Results" })).toBeVisible();
  await button(page, "Review hunt 1").click();
  await reload(page);
  await expect(button(page, "Hunt 2 of 2")).toBeVisible();
  expect(await saveOf(page)).toBe(save);
});

test("the last ending leads to a code, which is copied or saved, and marks as the student saw it", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await playWell(await open(page, TWO));
  await button(page, "Next hunt").click();
  await quit(page);
  await button(page, "Hand in").click();
  await expect(nameField(page)).toBeFocused();
  await page.keyboard.type("<b>Zoë f3</b>");
  await expect(page.locator(".whose")).toHaveText("Week 3 · <b>Zoë f3</b>");
  await button(page, "Copy").click();
  await expect(page.getByText("Copied.").first()).toBeVisible();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  expect(readFileSync(await download(page, "Save"), "utf8")).toBe(`<b>Zoë f3</b>, Week 3\n${code}\n`);
  expect(collected(code).students).toMatchObject([{ name: "<b>Zoë f3</b>", assignment: "Week 3", score: 50, done: 2 }]);

  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".printed")).toHaveText(code, { useInnerText: true });
  await expect(page.locator(".table")).toBeHidden();
});

test("a phone's share sheet gets the code, and a name that won't do is explained", async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async (shared) => (window.shared = shared)));
  await press(await open(page, TWO), "f4");
  await handIn(page, "x".repeat(61));
  await expect(nameField(page)).toHaveAccessibleDescription(/up to 60 characters/);
  await button(page, "Share").click();
  await expect(nameField(page)).toBeFocused();
  await nameField(page).fill("Ann");
  await expect(page.getByText("You haven't finished")).toBeVisible();
  await button(page, "Share").click();
  const { text } = await page.evaluate(() => window.shared);
  expect(collected(text).students).toMatchObject([{ name: "Ann", score: 0, done: 0 }]);
});

test("a name outlasts a reload, and the next student at the computer starts without it", async ({ page, context }) => {
  await playWell(await open(page, TWO));
  await handIn(page, "Ann");
  const next = await open(await context.newPage(), TWO);
  await expect(next.locator(".caption")).toContainText("This is the work of Ann.");
  await button(next, "Results").click();
  await expect(nameField(next)).toHaveValue("Ann");
  await button(next, "Close").click();
  await button(next, "Not you? Start afresh").click();
  await button(next, "Yes, clear").click();
  await button(next, "Hunt 1 of 2").click();
  await expect(nameField(next)).toHaveValue("");
});

test("the name and ID are there next week, until another student says that they are not theirs", async ({ page }) => {
  const id = page.getByLabel("Student ID");
  await playWell(await open(page, TWO));
  await handIn(page, "Ann");
  await id.fill("007");
  await open(page, TWO.replace("Week+3", "Week+4"));
  await expect(page.locator(".caption")).toContainText("This is the work of Ann.");
  expect(collected(await handIn(page)).students).toMatchObject([{ name: "Ann", id: "007", assignment: "Week 4" }]);
  await open(page, TWO.replace("Week+3", "Week+5").replace("&autostart", ""));
  for (const name of ["Not you? Start afresh", "Yes, clear", "Hunt 1 of 2"]) await button(page, name).click();
  for (const field of [nameField(page), id]) await expect(field).toHaveValue("");
});

test("work can be handed in where the browser stores nothing", async ({ page }) => {
  await refuseStorage(page);
  await playWell(await open(page, TWO));
  expect(collected(await handIn(page, "Ann")).students).toMatchObject([{ score: 50 }]);
});

test("a hunt from a record without moves keeps its score, and says why it has no review", async ({ page }) => {
  await open(page, TWO);
  const record = `fyda1:won.9.87:${await saveOf(page)}`;
  await page.evaluate((record) => {
    for (const key of Object.keys(localStorage)) if (localStorage[key].startsWith("fyda")) localStorage[key] = record;
    sessionStorage.clear();
  }, record);
  await reload(page);
  expect(await results(page)).toContain("1 won 9 87");
  await button(page, "Hunt 2 of 2").click();
  await expect(page.getByText("The moves of 1 hunt were not kept")).toBeVisible();
  await expect(button(page, "Review hunt 1")).toBeHidden();
});

test("the last ending fits, for a student who comes back to it", async ({ page }) => {
  const one = "/?assignment=Week+3&seed=a&start=1,5,6&hunts=1&preset=careful&autostart";
  await press(await open(page, one), "c2");
  await handIn(page, "Ann");
  await expect(button(await open(page, one), "Not you? Start afresh")).toBeVisible();
  await expectFit(page, "a finished activity");
});

test.describe("on a narrow phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });
  test("the results and the code fit, and axe finds nothing", async ({ page }) => {
    await press(await open(page, `${TWO}&preset=careful`), "c2");
    await handIn(page, "Ann");
    expect(await page.locator(".results .scroll").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    expect(await smallTargets(page.locator(".results :is(button, input)"))).toEqual([]);
    await expectAccessible(page, "handing in");
  });
});
