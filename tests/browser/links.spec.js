// A link shows what it names, and every screen has a way out.
import {
  button,
  element,
  expect,
  open,
  openReview,
  playWell,
  press,
  quit,
  reload,
  saveOf,
  test,
  turnOf,
} from "./support.js";

const seedOf = (page) => element(page).evaluate(({ game }) => game.settings().seed);
const caption = (page) => page.locator(".caption");

async function resetAndMove(page) {
  for (const name of ["Reset", "Yes, reset"]) await button(page, name).click();
  await playWell(page, 1);
  return saveOf(page);
}

async function sharedLink(page) {
  await button(page, "Share").click();
  await expect(page.getByRole("textbox")).toHaveValue(/save=/);
  return page.getByRole("textbox").inputValue();
}

test("a lesson's link opens its own hunt every time, and offers the later one", async ({ page }) => {
  const lesson = "/?seed=odds&start=1,5,6&go";
  await button(await open(page, lesson), "Play").click();
  await press(page, "f4");
  const other = await resetAndMove(page);
  await reload(page);
  expect(await saveOf(page)).toBe(other);
  await page.goto("/teach.html");
  expect(await seedOf(await open(page, lesson))).toBe("odds");
  await button(page, "Carry on with an unfinished hunt").click();
  expect(await saveOf(page)).toBe(other);
});

test("the same address, entered again, is a new visit and not a reload", async ({ page }) => {
  await open(page);
  await press(page, "f4");
  const other = await resetAndMove(page);
  expect(await seedOf(await open(page))).toBe("a");
  await button(page, "Carry on").click();
  expect(await saveOf(page)).toBe(other);
});

test("a shared review opens again as it was sent, and says whose it is", async ({ page }) => {
  await open(page);
  await page.getByRole("switch").click();
  await expect(page.getByRole("switch")).toBeChecked();
  await playWell(page);
  await openReview(page);
  const link = await sharedLink(page);
  const sent = await saveOf(page);

  await page.evaluate(() => localStorage.clear());
  await open(page, link);
  await expect(page.locator(".review .total")).toContainText("assisted");
  await expect(caption(page)).toContainText("Someone else's hunt");
  expect(await saveOf(page)).toBe(sent);
  await button(page, "Home").click();
  await page.getByRole("link", { name: "Main game" }).click();
  await expect(button(page, "Daily hunt")).toBeVisible();
});

test("a seed that ends in punctuation is dealt as it is, and questioned", async ({ page }) => {
  await open(page, "/?preset=careful&seed=week-3)");
  expect(await seedOf(page)).toBe("week-3)");
  await button(page, "Open that hunt instead").click();
  await expect(page).toHaveURL(/preset=careful/);
  await expect(() => expect(seedOf(page)).resolves.toBe("week-3")).toPass();
});

test("our own links survive what a chat adds, even with punctuation in the seed", async ({ page }) => {
  await open(page, "/teach.html?seed=*week+3.*)");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  expect(link).toMatch(/^[^*() ]*\w$/);
  for (const mark of ["", ".", "),", "!"]) {
    await open(page, link + mark);
    expect(await seedOf(page)).toBe("*week 3.*)");
    await expect(page.locator(".notice")).toBeHidden();
  }
});

test("Back closes what was opened last, and a reload keeps the review's place", async ({ page }) => {
  await page.goto("/teach.html");
  await open(page);
  await press(page, "f4f2");
  await quit(page);
  await openReview(page);
  await page.getByRole("heading", { name: /^Move 1 of/ }).waitFor();
  await page.keyboard.press("ArrowRight");
  await reload(page);
  await page.getByRole("heading", { name: /^Move 2 of/ }).waitFor();
  await button(page, "Logbook").click();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByRole("heading", { name: /^Move 2 of/ })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Farewell!" })).toBeVisible();

  // What a button has closed takes no Back of its own.
  for (const name of ["Review", "Done"]) await button(page, name).click();
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(/teach.html/);
});

test("sound and the chosen preset outlast a reload", async ({ page }) => {
  await open(page, "/");
  await page.getByRole("button", { name: /^Careful/ }).click();
  await button(page, "Sound").click();
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "true");
  await reload(page);
  await expect(page.getByRole("button", { pressed: true })).toHaveText(["", /^Careful/]);
  await open(page, "/?seed=a");
  expect(await element(page).evaluate(({ game }) => game.settings().preset)).toBe("classic");
});

test("F or C and then a digit moves to that state, whichever was picked before", async ({ page }) => {
  await open(page);
  await press(page, "3f43c5");
  expect(await turnOf(page)).toMatchObject({ event: "good-call", history: [4] });
});
