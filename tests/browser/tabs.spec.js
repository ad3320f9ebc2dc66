// How a page hears of other tabs. tests/rules/tabs.rs has what the session makes of them.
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
  results,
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
