// Progress only goes forward, however many tabs are open.
import {
  button,
  deafen,
  element,
  expect,
  HUNT,
  hostPage,
  open,
  playWell,
  press,
  quit,
  reload,
  results,
  saveOf,
  test,
  turnOf,
} from "./support.js";

const THREE = `${HUNT}&hunts=3`;
const later = async (context, address) => open(await context.newPage(), address);

async function finishThree(page) {
  for (const hunt of [1, 2, 3]) {
    await playWell(page);
    if (hunt < 3) await button(page, "Next hunt").click();
  }
}

async function openDaily(page) {
  await button(await open(page, "/"), "Daily hunt").click();
  await page.locator(".caption", { hasText: "Daily hunt" }).waitFor();
  return page;
}

test("a tab that is left open follows the other, and says so", async ({ page, context }) => {
  await open(page);
  await press(page, "f4");
  await press(await later(context, HUNT), "f8");
  await expect(page.locator(".hunt .message")).toContainText("Tasmania");
  await expect(page.locator(".caption")).toHaveText("Caught up with your other tab.");
  await press(page, "f1");
  await expect(page.locator(".caption")).toBeEmpty();
  expect((await turnOf(await later(context, HUNT))).history).toEqual([4, 8, 1]);
});

for (const [how, act] of Object.entries({
  "a key": (page) => press(page, "f2"),
  "the handle": (page) => element(page).evaluate(({ game }) => game.odds()),
  "a reload": reload,
})) {
  test(`a sleeping tab can't take a finished activity back, by ${how}`, async ({ page, context }) => {
    await deafen(page);
    await open(page, THREE);
    await press(page, "f4");
    const other = await later(context, THREE);
    await finishThree(other);
    const scored = await results(other);
    expect(scored.at(-1)).toMatch(/^Score \d+$/);
    await act(page);
    expect([await results(page), await results(await later(context, THREE))]).toEqual([scored, scored]);
  });
}

test("of the lines that the release's tabs left, the furthest opens", async ({ page, context }) => {
  await open(page, THREE);
  await press(page, "f4");
  const [key, early] = await page.evaluate(() => Object.entries(localStorage).find(([key]) => key.includes("hunts")));
  await finishThree(page);
  const scored = await results(page);
  await page.evaluate(([key, early]) => localStorage.setItem(key, `${localStorage[key]}\n${early}`), [key, early]);
  expect(await results(await later(context, THREE))).toEqual(scored);
});

test("a sleeping tab doesn't undo starting again", async ({ page, context }) => {
  await deafen(page);
  await open(page, THREE);
  await quit(page);
  const other = await later(context, THREE);
  for (const name of ["Not you? Start afresh", "Yes, clear"]) await button(other, name).click();
  await button(page, "Next hunt").click();
  expect((await results(await later(context, THREE)))[0]).toBe("1 to come");
});

for (const [how, act] of Object.entries({
  moves: (page) =>
    page
      .getByRole("button", { name: /^Call into/ })
      .first()
      .click(),
  "taps Odds": (page) => page.getByRole("switch").click(),
})) {
  test(`a daily win stands when a sleeping tab ${how}`, async ({ page, context }) => {
    await page.clock.setFixedTime(new Date("2027-01-01T12:00"));
    await deafen(page);
    await openDaily(page);
    await playWell(await openDaily(await context.newPage()));
    await act(page);
    await expect(page.getByRole("heading", { name: "Reunited!" })).toBeVisible();
    const next = await later(context, "/");
    await button(next, "Statistics").click();
    await expect(next.getByRole("dialog")).toContainText("Streak: 1 day. You have won 1 daily hunt.");
  });
}

test("two different hunts of free play are both kept", async ({ page, context }) => {
  const tabs = [await open(page, "/?autostart"), await later(context, "/?autostart")];
  const codes = [];
  for (const tab of tabs) {
    await playWell(tab, 1);
    codes.push(await saveOf(tab));
  }
  await Promise.all(tabs.map(reload));
  expect(await Promise.all(tabs.map(saveOf))).toEqual(codes);
  expect(new Set(codes).size).toBe(2);
});

test("two frames of one address are one hunt, and two assignments are two", async ({ page, files }) => {
  const frame = (title) => `<iframe src="${HUNT}&assignment=${title}" width="800" height="500"></iframe>`;
  files.set("/three.html", hostPage(["A", "A", "B"].map(frame).join("")));
  await page.goto("/three.html");
  const frames = [0, 1, 2].map((index) => page.locator("iframe").nth(index).contentFrame());
  await frames[1].locator(".game:not([aria-busy])").waitFor();
  await button(frames[0], "Fly to Queensland").click();
  await button(frames[2], "Fly to Tasmania").click();
  await page.reload();
  for (const [index, state] of ["Queensland", "Queensland", "Tasmania"].entries())
    await expect(frames[index].locator(".hunt .message")).toContainText(state);
});

// The headless browser keeps no page for Back, so this sends the event that a restored one gets.
test("a page that Back restores from memory catches up", async ({ page, context }) => {
  await deafen(page);
  await open(page);
  await press(page, "f4");
  await press(await later(context, HUNT), "f8");
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
    expect((await turnOf(page)).history).toEqual([4, 8]);
  }).toPass();
});
