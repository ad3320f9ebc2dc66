import {
  button,
  expect,
  fillStorage,
  HUNT,
  hostPage,
  open,
  press,
  reach,
  refuseStorage,
  reload,
  saveOf,
  test,
  turnOf,
} from "./support.js";

/** Leaving out what the guide has explained. */
const stored = (page) =>
  page.evaluate(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => !key.includes(":guide:"))));
const BAD_SAVES = {
  "cut short": (code) => code.slice(0, -3),
  empty: () => "",
  "not from Find Your Dogs": () => '{"score":2048}',
  "later version": (code) => code.replace("fyd1", "fyd2"),
};

/** Makes a legal move in whichever hunt was dealt. */
async function flyOn(page) {
  const { status } = await turnOf(page);
  await page
    .getByRole("button", { name: /^Fly to/ })
    .first()
    .click();
  expect((await turnOf(page)).status.moves).toBe(status.moves + 1);
}

test("a reload resumes the hunt, and so does a later visit", async ({ page, context }) => {
  await open(page, "/");
  await button(page, "Play").click();
  await flyOn(page);
  const code = await saveOf(page);
  await reload(page);
  expect(await saveOf(page)).toBe(code);
  await expect(button(page, "Quit")).toBeVisible();
  expect(await saveOf(await open(await context.newPage(), "/index.html"))).toBe(code);
  expect(await stored(page)).toEqual({ "find-your-dogs:/?#0": code });
});

test("a reload keeps an ending, and a later visit starts afresh", async ({ page }) => {
  await reach(page, "won");
  await reload(page);
  await expect(page.getByRole("heading", { name: "Reunited!" })).toBeVisible();
  await open(page, `${HUNT}&utm_source=mail`);
  expect((await turnOf(page)).event).toBe("started");
});

test("where storage throws, a whole hunt still plays", async ({ page }) => {
  await refuseStorage(page);
  await reach(page, "won");
  await expect(button(page, "Play again")).toBeVisible();
});

for (const [cause, spoil] of Object.entries(BAD_SAVES)) {
  test(`a stored save that is ${cause} is named, and kept until discarded`, async ({ page, context }) => {
    await open(page);
    await press(page, "f4");
    const [[key, code]] = Object.entries(await stored(page));
    await page.evaluate(([key, bad]) => localStorage.setItem(key, bad), [key, spoil(code)]);

    const later = await open(await context.newPage());
    await expect(later.locator(".notice")).toContainText(cause);
    await press(later, "f2");
    expect((await stored(later))[key].split("\n")).toEqual([spoil(code), await saveOf(later)]);

    await later.locator("find-your-dogs").evaluate(({ game }) => game.quit());
    await button(await open(await context.newPage()), "Discard it").click();
    await expect.poll(async () => (await stored(page))[key]).toBeUndefined();
  });

  test(`a link that is ${cause} is named, and gives a working game`, async ({ page }) => {
    await open(page);
    await press(page, "f4");
    const before = await stored(page);
    await open(page, `/?save=${encodeURIComponent(spoil(await saveOf(page)))}`);
    await expect(page.locator(".notice")).toContainText(cause);
    await expect(page.getByRole("status")).toContainText(cause);
    await button(page, "Play").click();
    await flyOn(page);
    expect(await stored(page)).toMatchObject(before);
  });
}

test("choosing a preset leaves the offer to discard an unreadable hunt", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("find-your-dogs:/?#0", "fyd2-AAAA"));
  await open(page, "/");
  await page.getByRole("button", { name: /^Careful/ }).click();
  await button(page, "Discard it").click();
  expect(await stored(page)).toEqual({ "find-your-dogs:preset:1": "careful" });
});

test("a bad setting is named, and gives a working game", async ({ page }) => {
  await open(page, "/?calls-to-win=9&autostart");
  await expect(page.locator(".notice")).toContainText('from 1 to 5, not "9"');
  await button(page, "OK").click();
  await flyOn(page);
});

test("a link leaves the hunt in progress alone", async ({ page }) => {
  await open(page, "/?autostart");
  await flyOn(page);
  const code = await saveOf(page);
  await open(page, HUNT);
  await press(page, "f4");
  await open(page, `/?save=${await saveOf(page)}`);
  expect((await turnOf(page)).history).toEqual([4]);
  await press(page, "f2");
  expect(await saveOf(await open(page, "/"))).toBe(code);
});

test("two elements with the same settings each keep their hunt", async ({ page, files }) => {
  files.set("/two.html", hostPage('<find-your-dogs seed="a" start="1,5,6" autostart></find-your-dogs>'.repeat(2)));
  await open(page, "/two.html");
  await button(page, "Fly to Queensland").first().click();
  await button(page, "Fly to Tasmania").last().click();
  await reload(page);
  await expect(page.locator(".hunt .message")).toHaveText([/Queensland/, /Tasmania/]);
});

test("an element keeps its hunt when another is pasted above it", async ({ page, files }) => {
  const [old, pasted] = ["a", "b"].map(
    (seed) => `<find-your-dogs seed="${seed}" start="1,5,6" autostart></find-your-dogs>`,
  );
  files.set("/notes.html", hostPage(old));
  await button(await open(page, "/notes.html"), "Fly to Queensland").click();
  files.set("/notes.html", hostPage(pasted + old));
  await open(page, "/notes.html");
  await expect(page.locator(".hunt .message")).toHaveText([/come ashore/, /Queensland/]);
});

test("an element that the release stored by its position still finds its hunt", async ({ page, files }) => {
  await open(page);
  await press(page, "f4");
  const code = await saveOf(page);
  await page.evaluate(
    (code) => localStorage.setItem("find-your-dogs:/notes.html?seed=a&start=1%2C5%2C6#1", code),
    code,
  );
  files.set("/notes.html", hostPage('<find-your-dogs seed="a" start="1,5,6"></find-your-dogs>'));
  expect(await saveOf(await open(page, "/notes.html"))).toBe(code);
});

test("when storage is full, the page says so, and saves the hunt once there is room", async ({ page, context }) => {
  await open(page);
  await fillStorage(page);
  await press(page, "f4");
  for (const part of [".caption", "[role=status]"]) await expect(page.locator(part)).toContainText("Not saved");
  await reload(page);
  expect((await turnOf(page)).history).toEqual([4]);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await press(page, "f2");
  await expect(page.locator(".caption")).toBeEmpty();
  expect((await turnOf(await open(await context.newPage()))).history).toEqual([4, 2]);
});
