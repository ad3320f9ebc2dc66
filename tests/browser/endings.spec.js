import {
  button,
  ENDINGS,
  element,
  expect,
  HUNT,
  marker,
  moveName,
  NAMES,
  nextMove,
  open,
  PHONE,
  press,
  reach,
  tabTo,
  test,
  turnOf,
} from "./support.js";

/** Off centre by turns, so that two quick taps in one place are not a double tap. */
let taps = 0;
const tap = (target) => target.tap({ position: { x: taps++ % 2 ? 12 : 32, y: 22 } });

const INPUTS = {
  mouse: {
    push: (page, name) => button(page, name).click(),
    move: (page, action, state) => button(page, moveName(action, state)).click(),
  },
  touch: {
    device: PHONE,
    push: (page, name) => tap(button(page, name)),
    async move(page, action, state) {
      await tap(marker(page, state));
      await tap(button(page, moveName(action, state)));
    },
  },
  keyboard: {
    push: (page, name) => tabTo(button(page, name)).then(() => page.keyboard.press("Enter")),
    move: (page, action, state) => press(page, action[0] + state),
  },
};

for (const [input, { device, push, move }] of Object.entries(INPUTS)) {
  test.describe(`by ${input}`, () => {
    test.use(device ?? {});
    for (const [ending, [settings, heading]] of Object.entries(ENDINGS)) {
      test(`a whole hunt ends ${ending}`, async ({ page }) => {
        await open(page, HUNT.replace("&autostart", settings));
        await push(page, "Play");
        for (let next = await nextMove(page, ending); next; next = await nextMove(page, ending)) {
          const before = await turnOf(page);
          await move(page, ...next);
          expect((await turnOf(page)).status.moves).toBe(before.status.moves + 1);
          if (ending === "quit") {
            await push(page, "Quit");
            await push(page, "Yes, quit");
          }
        }

        const { status, reveal, history } = await turnOf(page);
        expect(status.phase).toBe(ending);
        await expect(page.getByRole("heading", { name: heading })).toBeFocused();
        await expect(page.locator(".scene use")).toHaveAttribute("href", `#scene-${ending}`);
        await expect(page.locator(".reveal")).toHaveText(
          new RegExp(`${NAMES[reveal.dogs - 1]}.*${NAMES[reveal.jarnaby - 1]}`),
        );
        await expect(marker(page, reveal.dogs).locator('[href="#dogs"]')).toBeVisible();
        await expect(marker(page, reveal.jarnaby).locator('[href="#jarnaby"]')).toBeVisible();
        await expect(page.locator(".tag")).toHaveCount(history.length);

        await push(page, "Play again");
        expect(await turnOf(page)).toMatchObject({ event: "started", reveal: null });
      });
    }
  });
}

test("the trail of a long hunt is its last twenty flights", async ({ page }) => {
  await open(page);
  await press(page, `f4f8${"f1f2".repeat(10)}`);
  await element(page).evaluate(({ game }) => game.quit());
  const arcs = await page.locator("[data-ends]").evaluateAll((all) => all.map((arc) => arc.dataset.ends));
  expect([arcs.length, arcs[0], arcs[1]]).toEqual([20, "8 1", "1 2"]);
});

test("Share copies a link that deals the same hunt from its start", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "/?preset=careful&dogs=Rex,Bo&autostart");
  const [settings, ending] = await element(page).evaluate(({ game }) => [
    game.playAgain() && game.settings(),
    game.quit(),
  ]);
  await button(page, "Share").click();
  await expect(page.locator(".copied")).toHaveText("Copied to the clipboard.");
  const link = (await page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1);
  await expect(page.getByRole("link", { name: "link to the same hunt" })).toHaveAttribute("href", link);

  await open(page, link);
  await button(page, "Play").click();
  expect(await element(page).evaluate(({ game }) => [game.settings(), game.quit()])).toEqual([settings, ending]);
});

test("without the clipboard, the link is there to copy by hand", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await reach(page, "quit");
  await button(page, "Share").click();
  await expect(page.locator(".copied")).toHaveText("Copy it from the box.");
  const field = page.getByRole("textbox", { name: "Text to share" });
  await expect(field).toBeFocused();
  expect(await field.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toMatch(
    /^Find Your Dogs.*\nhttp.*save=fyd1-/s,
  );
});
