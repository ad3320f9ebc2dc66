// learn.html: the flight school, the puzzles and the player's own mistakes.
import {
  answer,
  button,
  deafen,
  element,
  expect,
  expectAccessible,
  expectFit,
  fillStorage,
  guess,
  HUNT,
  open,
  PHONE,
  press,
  proofOf,
  puzzlesOf,
  quit,
  refuseStorage,
  reload,
  said,
  saveOf,
  smallTargets,
  test,
  verdict,
} from "./support.js";

const ANSWERS = "c4 f3c7 f2c4 f5c7 2348 468 234 367 28 c2 67 f4c8 12 f7c8 f1 f4f1c3 f3 c8 f3 c2".split(" ");
const link = (page, name) => page.getByRole("link", { name });
const caption = (page) => page.locator(".caption");

test("the school is one tap from the start, and leads by keyboard through every level to a hunt and wings", async ({
  page,
}) => {
  await link(await open(page, "/"), "Flight school").click();
  await link(page, "Start level 1").press("Enter");
  for (const [index, keys] of ANSWERS.entries()) {
    await expect(caption(page)).toContainText(`Level ${index + 1} of 20`);
    await expect(said(page)).toContainText("A note beside");
    // Picking a state with the odds showing has a path of its own.
    if (index >= 16) await press(page, "11");
    await answer(page, keys);
    await expect(said(page)).toHaveText(/^(Right|Good call)! \S/);
    await button(page, "Next").press("Enter");
  }
  await expect(page.locator(".notice")).toContainText("Last stop");
  await element(page).evaluate(({ game }) => {
    while (game.turn().status.phase !== "won") {
      const [best] = game.advice();
      if (best) game[best.action](best.state);
      else game.playAgain();
    }
  });
  await expect(page.getByRole("dialog", { name: "You have your wings!" })).toBeVisible();
  await expectAccessible(page, "wings");
  await page.goBack();
  await expect(page.locator("#progress")).toHaveText("You have your wings! 20 of 20 levels passed.");
});

test("two tabs add to one record, which locks nothing and can be cleared", async ({ page, context }) => {
  const other = await context.newPage();
  const school = await context.newPage();
  await school.goto("/learn.html");
  await deafen(other);
  await open(other, "/learn.html?level=9");
  await answer(await open(page, "/learn.html?level=2"), ANSWERS[1]);
  await answer(other, ANSWERS[8]);
  await answer(await open(page, "/learn.html?level=3"), "c1");
  await expect(link(school, /passed$/)).toHaveText(["2", "9"]);
  await expect(link(school, "Carry on: level 10")).toBeVisible();

  await school.getByText("Clear my progress").click();
  await button(school, "Yes, clear it").click();
  await expect(link(school, "Start level 1")).toBeFocused();
  expect(await school.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test("progress that can't be stored says so, and the school goes on", async ({ page, context }) => {
  await fillStorage(await open(page, "/learn.html?level=1"));
  await answer(page, ANSWERS[0]);
  await expect(caption(page)).toContainText("Not saved");
  await button(page, "Home").click();
  await expect(page.locator("#news")).toContainText("Not saved");
  await expect(link(page, "Carry on: level 2")).toBeVisible();

  const blocked = await context.newPage();
  await refuseStorage(blocked);
  await guess(await open(blocked, "/learn.html?puzzles"));
  const first = await saveOf(blocked);
  await button(blocked, "Next").click();
  expect(await saveOf(blocked)).not.toBe(first);
});

test("a seed gives the page the terminal's puzzles, and only a first answer counts", async ({ page, visitor }) => {
  const printed = puzzlesOf(3, "--seed", "week-3");
  await open(page, "/learn.html?puzzles&seed=Week-3");
  for (const { save } of printed.slice(0, 2)) {
    expect(await saveOf(page)).toBe(save);
    await press(page, await proofOf(await visitor(), save));
    await button(page, "Try again").click();
    await guess(page);
    await button(page, "Next").click();
  }
  await reload(page);
  expect(await saveOf(page)).toBe(printed[2].save);
  await expect(caption(page)).toContainText("2 solved");
  await button(page, "Share").click();
  await expect(page.getByRole("textbox")).toHaveValue(/ask=sure-win&go$/);
  await open(page, await page.getByRole("textbox").inputValue());
  await expect(page.locator(".task")).toHaveText("Make sure of a good call in 3 moves.");
  await expect(caption(await open(page, "/learn.html?puzzles"))).toContainText("0 solved");
});

test("a failed puzzle comes back, and a second tab moves on with the first", async ({ page, context }) => {
  const other = await open(await context.newPage(), "/learn.html?puzzles");
  const failed = await saveOf(await open(page, "/learn.html?puzzles"));
  for (let tried = 0; tried < 4; tried++) {
    await guess(page);
    await button(page, "Next").click();
    await expect(button(page, "Next")).toBeHidden();
  }
  await expect(verdict(page)).toHaveText("Another go");
  for (const tab of [page, other]) await expect.poll(() => saveOf(tab)).toBe(failed);
});

test("a mistake from the player's own hunt is asked until it is answered rightly", async ({ page }) => {
  await open(page, "/?autostart");
  const possible = await element(page).evaluate(({ game }) => {
    while (game.turn().status.barking) game.playAgain();
    const odds = game.odds();
    game.call(game.turn().status.connections[0]);
    return odds.flatMap(({ state, dogs }) => (dogs > 0 ? state : [])).join("");
  });
  await quit(page);
  await page.goto("/learn.html");
  await link(page, "Practise your mistakes").click();
  await expect(caption(page)).toContainText("you called a state that was ruled out");
  await answer(page, possible[0]);
  await button(page, "Next").click();
  await button(page, "Check").waitFor();
  await answer(page, possible);
  await button(page, "Next").click();
  await expect(page.locator("#news")).toContainText("no mistakes left");
});

test("the school's own page suits a narrow phone and a laptop", async ({ page }) => {
  await answer(await open(page, "/learn.html?level=1"), ANSWERS[0]);
  await button(page, "Home").click();
  await link(page, "Carry on").waitFor();
  for (const [width, height] of [
    [320, 568],
    [1366, 768],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    expect(await smallTargets(page.locator("header a, #ticket a, summary"))).toEqual([]);
    await expectAccessible(page, `the school at ${width}`);
  }
});

for (const [name, address, keys] of [
  ["a level", "level=15", ""],
  ["wrong states", "level=13", "345678"],
  ["a wrong move", "level=19", "c2"],
  ["a failed puzzle", "puzzles", "c2"],
]) {
  test(`${name} fits phones, frames and laptops, and axe finds nothing`, async ({ page }) => {
    await answer(await open(page, `/learn.html?${address}`), keys);
    await expectFit(page, name, ["844×340", "667×320", "320×520"]);
    await expectAccessible(page, `${name} on a laptop`);
    await page.setViewportSize(PHONE.viewport);
    await expectAccessible(page, `${name} on a phone`);
    expect(await smallTargets(page.locator(".game button"))).toEqual([]);
  });
}

test("no level's note covers a marker or the caption on a narrow phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, "/learn.html?level=1");
  for (let level = 1; level <= ANSWERS.length; level++) {
    await element(page).evaluate((element, level) => element.setAttribute("level", level), level);
    await expect(caption(page)).toContainText(`Level ${level} of`);
    const covered = await page.locator(".map > .note").evaluate((note) => {
      const own = note.getBoundingClientRect();
      return [...note.getRootNode().querySelectorAll(".marker b, .caption span, .tip")]
        .filter((part) => {
          const { left, right, top, bottom } = part.getBoundingClientRect();
          return left < own.right && right > own.left && top < own.bottom && bottom > own.top;
        })
        .map((part) => part.textContent);
    });
    expect.soft(covered, `level ${level}`).toEqual([]);
  }
});

test("an unfinished hunt from a link gives mistakes to practise", async ({ page }) => {
  await press(await open(page, `${HUNT}&calls-to-win=2`), "c2");
  await page.goto("/learn.html?mistakes");
  await expect(caption(page)).toContainText("you called a state that was ruled out");
});
