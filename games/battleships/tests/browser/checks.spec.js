import { checkCompanion, passJunk } from "../../../../tests/browser/support/companion.js";
import { button, expect, fireAway, HOME, open, printedBy, shotsAt, square, test, toBattle } from "./support.js";

checkCompanion({
  game: "battleships",
  address: "?seed=a&level=hard",
  fine: ".squares button",
  async begin(page) {
    await toBattle(page);
    await square(page, "I9").click();
  },
  expectBegun: (page) => expect(shotsAt(page, "theirs")).toHaveCount(1),
  goOn: (page) => square(page, "B2").click(),
  async finish(page) {
    await toBattle(page);
    await fireAway(page);
  },
  async *screens(page) {
    yield "start";
    for (const dialog of ["How to play", "Grid and ships", "Play a friend"]) {
      await button(page, dialog).click();
      yield dialog;
      await page.keyboard.press("Escape");
    }
    for (const name of ["Play", "Ready"]) {
      await button(page, name).click();
      yield `after ${name}`;
    }
    await square(page, "A1").press("Enter");
    await page.getByRole("switch", { name: "Heat map" }).click();
    yield "heat map";
    await fireAway(page);
    yield "ending";
  },
});

test("1,000 seeded battles are the same natively and in wasm", async ({ page }) => {
  const printed = printedBy("examples/battles");
  await open(page, HOME);
  const agreeing = await page.evaluate(async (printed) => {
    const { default: init, Dock, Game } = await import("./battleships.js");
    await init();
    const sorted = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
    return printed
      .trim()
      .split("\n")
      .map(JSON.parse)
      .filter(({ options, view, save }) => {
        const game = new Game(options);
        game.place(new Dock(options).ships());
        for (const { at } of view.theirs.shots) game.fire(at);
        return game.save() === save && JSON.stringify(game.view(), sorted) === JSON.stringify(view, sorted);
      }).length;
  }, printed);
  expect(agreeing).toBe(1000);
});

test("after junk is passed to every function, a legal shot still works", async ({ page }) => {
  await open(page, HOME);
  await page.evaluate(`window.passJunk = ${passJunk}; 0`);
  const outcome = await page.evaluate(async () => {
    const engine = await import("./battleships.js");
    await engine.default();
    const game = new engine.Game({ seed: "a" });
    const dock = new engine.Dock();
    const faults = [
      ...window.passJunk(game, ["constructor", "place", "fire", "rematch", "view", "heat", "settings", "save"]),
      ...window.passJunk(dock, ["constructor", "arrange", "nudge", "turn", "ships", "overlaps", "shuffle"]),
      ...window.passJunk(engine.Game, ["load"]),
      ...window.passJunk(engine, ["readCode", "newCode"]),
    ];
    game.place(dock.ships());
    game.fire("b 7");
    return { faults, at: game.view().theirs.shots[0].at };
  });
  expect(outcome).toEqual({ faults: [], at: "B7" });
});

test("a bad setting is explained, and text stays text", async ({ page }) => {
  await open(page, "/battleships/?SIZE=<img src=x onerror=alert(1)>");
  await expect(page.locator(".notice")).toContainText('size: Expected a grid size of 8, 9 or 10, not "<img');
  await open(page, "/battleships/?match=</script>");
  await expect(page.locator(".notice")).toContainText('six letters and digits, not "</script>"');
  await toBattle(page);
  await expect(page.locator("img")).toHaveCount(0);
});

test("the longest ships fit under their board", async ({ page }) => {
  await page.setViewportSize({ width: 1100, height: 700 });
  await toBattle(await open(page, `${HOME}&ships=8,8`));
  const rightOf = (part) => part.evaluate((part) => part.getBoundingClientRect().right);
  expect(await rightOf(page.locator(".theirs .roll b").last())).toBeLessThanOrEqual(
    await rightOf(page.locator(".theirs .board")),
  );
});
