import { checkCompanion, passJunk } from "../../../../tests/browser/support/companion.js";
import {
  button,
  deafen,
  escapeByList,
  expect,
  expectAccessible,
  expectFit,
  HOME,
  native,
  open,
  reach,
  reload,
  SEED,
  said,
  tabTo,
  test,
} from "./support.js";

/** For speed, where how a button is pressed is not the point. */
const quickly = (control) => control.dispatchEvent("click");

checkCompanion({
  game: "escape",
  address: `?seed=${SEED}`,
  async begin(page) {
    for (const name of ["Play without 3D", "The high tables", "Crouch"]) await button(page, name).click();
    await page.getByRole("button", { name: /^Take/ }).first().click();
  },
  expectBegun: (page) => expect(page.locator(".pocket:visible")).toContainText("1"),
  async goOn(page) {
    for (const name of ["Resume", "Hint"]) await button(page, name).click();
  },
  async finish(page) {
    for await (const _ of escapeByList(page, quickly));
  },
  async *screens(page) {
    yield "start";
    await button(page, "How to play").click();
    yield "rules";
    await page.keyboard.press("Escape");
    yield* escapeByList(page, quickly);
    for (const name of ["Play again", "Hint", "Hint"]) await button(page, name).press("Enter");
    yield "longest hint";
    await button(page, "Pause").click();
    yield "paused";
  },
});

test("a whole escape is made by keyboard and live region alone, and the focus is never lost", async ({ page }) => {
  test.slow();
  const byKeyboard = async (control) => {
    await tabTo(control);
    await page.keyboard.press("Enter");
    expect(
      await page.evaluate(() => document.activeElement.closest(".game") && document.activeElement.checkVisibility()),
    ).toBe(true);
  };
  for await (const _ of escapeByList(await open(page, HOME), byKeyboard));
  await expect(page.getByRole("heading", { name: "You escaped!" })).toBeFocused();
});

test("a sleeping tab that is paused or closed takes back no escape", async ({ page, context }) => {
  test.slow();
  await deafen(page);
  await button(await open(page, HOME), "Play without 3D").click();
  const other = await open(await context.newPage(), HOME);
  for await (const _ of escapeByList(other, quickly, "Resume"));
  await button(page, "Pause").click();
  await expect(page.getByRole("heading", { name: "You escaped!" })).toBeVisible();
  await page.close();
  await expect(button(await open(await context.newPage(), HOME), "Resume")).toBeHidden();
});

test("a seed's link opens that room again, and offers the later one", async ({ page, context }) => {
  await button(await open(page, HOME), "Play without 3D").click();
  await button(page, "Pause").click();
  await page.locator("[data-do=askRestart]").click();
  await page.locator("dialog [data-do=again]").click();
  await button(page, "Hint").click();
  const again = await open(await context.newPage(), HOME);
  await expect(again.locator(".notice")).toContainText("the game that the link names");
  await expect(button(again, "Play without 3D")).toBeVisible();
  await button(again, "Carry on").click();
  await expect(button(again, "Resume")).toBeVisible();
});

test("with no WebGL, Play says so and gives the list", async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "2d" ? getContext.call(this, kind, options) : null;
    };
  });
  await button(await open(page, HOME), "Play").click();
  await expect(page.locator(".message")).toHaveText(/no WebGL 2\. Here is the room as a list/);
  await expect(button(page, "The door")).toBeVisible();
});

test("nothing in the page differs between rooms until it is looked at", async ({ page }) => {
  const pages = [];
  for (const seed of ["a", "b"]) {
    await button(await open(page, `/escape/?seed=${seed}`), "Play without 3D").click();
    pages.push(await page.locator("body").innerHTML());
  }
  expect(pages[0]).toBe(pages[1]);
});

test("the answer is given only when asked for twice, and a held key gives one hint", async ({ page }) => {
  await button(await open(page, HOME), "Play without 3D").click();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("?");
  await expect(said(page)).toHaveText(/^Read the whiteboard/);
  await button(page, "Hint").dblclick();
  await expect(said(page)).toHaveText(/^Look /);
  await button(page, "Hint").press("Enter");
  await button(page, "Yes, show it").click();
  await expect(said(page)).toHaveText(/^The passcode is \d \d \d \d/);
});

test("a revealed passcode stays in the notes at every size, while it is typed and after a reload", async ({ page }) => {
  await button(await open(page, HOME), "Play without 3D").click();
  for (const name of ["Hint", "Hint", "Hint", "Yes, show it"]) await button(page, name).press("Enter");
  const passcode = await page.locator(".message").textContent();
  for (const name of ["The desks", "Use the computer", "9"]) await button(page, name).press("Enter");
  const notes = page.getByRole("group", { name: "Your notes" }).getByRole("listitem");
  for (const [width, height] of [
    [320, 568],
    [360, 640],
    [740, 360],
    [800, 500],
    [1366, 768],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(notes.getByText(passcode)).toBeInViewport({ ratio: 0.9 });
  }
  await expectFit(page, "notes beside the number pad");
  await expectAccessible(page, "notes beside the number pad");
  const before = await notes.allTextContents();
  await reload(page);
  await button(page, "Resume").click();
  await expect(notes).toHaveText(before);
});

test("the dial follows a drag and the arrow keys", async ({ page }) => {
  for await (const screen of escapeByList(await open(page, HOME), quickly)) if (screen === "dial") break;
  const { x, y, width, height } = await page.locator(".sketch").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2 - 100);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 - 100, y + height / 2, { steps: 8 });
  await page.mouse.up();
  await expect(page.getByRole("spinbutton")).toHaveText("5");
  await page.getByRole("spinbutton").press("ArrowDown");
  for (let set = 0; set < 3; set++) await page.keyboard.press("Enter");
  await expect(page.getByRole("spinbutton")).toHaveAttribute("aria-valuenow", "4");
  await expect(said(page)).toHaveText(/not the combination/);
});

test("being deported offers the lounge, and no other ending does", async ({ page }) => {
  const offer = page.getByRole("link", { name: /Escape the lounge/ });
  await reach(page, "out-of-time");
  await expect(offer).toBeHidden();
  await reach(page, "deported");
  await offer.click();
  await expect(page).toHaveTitle("Escape the Lounge");
});

test("1,000 seeded escapes are the same natively and in wasm, and the engine survives junk", async ({ page }) => {
  await open(page, HOME);
  await page.evaluate(`window.passJunk = ${passJunk}; 0`);
  const outcome = await page.evaluate(async (escapes) => {
    const { default: init, Game, Scene } = await import("./escape.js");
    await init();
    const agreeing = JSON.parse(escapes).filter(({ seed, log, save }) => {
      const game = new Game({ seed });
      return log.every(([call, message]) => game.act(...call).message === message) && game.save() === save;
    });
    const game = new Game();
    const faults = [
      ...window.passJunk(game, ["constructor", "act", "passTime", "survey", "toggle", "walk", "look", "aim", "again"]),
      ...window.passJunk(Game, ["load"]),
      ...window.passJunk(new Scene(document.createElement("canvas").getContext("webgl2")), [
        "constructor",
        "paint",
        "draw",
      ]),
    ];
    return { agreeing: agreeing.length, faults, after: game.act("use", 1).event };
  }, JSON.stringify(native()));
  expect(outcome).toEqual({ agreeing: 1000, faults: [], after: "seen" });
});
