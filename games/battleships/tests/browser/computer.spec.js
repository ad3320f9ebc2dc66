import {
  button,
  expect,
  HOME,
  hiddenShips,
  open,
  PHONE,
  reload,
  said,
  shotsAt,
  square,
  tabTo,
  test,
  toBattle,
} from "./support.js";

const ship = (page, name) => page.getByRole("button", { name: new RegExp(`^${name},`) });

/** The middle of a square of the dock. */
async function pointOf(page, row, column) {
  const { x, y, width } = await page.locator(".dock .squares").boundingBox();
  return [x + ((column - 0.5) * width) / 9, y + ((row - 0.5) * width) / 9];
}

/** With one ship of 3, from A1 to A3. */
async function cornered(page) {
  await open(page, `${HOME}&ships=3`);
  await button(page, "Play").click();
  const only = ship(page, "Salty Terrier");
  if (!/, ([A-I])\d to \1/.test(await only.getAttribute("aria-label"))) await only.press("Enter");
  for (let step = 0; step < 16; step++) await only.press(step % 2 ? "ArrowUp" : "ArrowLeft");
  await expect(only).toHaveAccessibleName(/A1 to A3/);
  return only;
}

test("a ship follows a drag, turns on a click and goes to a clicked square, and a reload keeps it", async ({
  page,
}) => {
  const only = await cornered(page);
  await page.mouse.move(...(await pointOf(page, 1, 2)));
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(page, 5, 5)), { steps: 5 });
  await expect(only).toHaveAccessibleName(/E4 to E6/);
  await page.mouse.up();
  await expect(only).toHaveAccessibleName(/E4 to E6/);
  await only.click();
  await expect(only).toHaveAccessibleName(/D5 to F5/);
  await page.mouse.click(...(await pointOf(page, 9, 9)));
  await page.keyboard.press("ArrowLeft");
  await reload(page);
  await expect(only).toHaveAccessibleName(/G8 to I8/);
});

test("crossing ships are shown, and refused", async ({ page }) => {
  await open(page, `${HOME}&ships=2,2`);
  await button(page, "Play").click();
  for (const name of ["Salty Terrier", "Sea Biscuit"]) {
    for (let step = 0; step < 16; step++) await ship(page, name).press(step % 2 ? "ArrowUp" : "ArrowLeft");
  }
  await expect(page.locator(".clash").first()).toBeVisible();
  await button(page, "Ready").click();
  await expect(page.locator(".reply")).toHaveText(/Two ships overlap at A1/);
});

test("the grid and the ships can be chosen", async ({ page }) => {
  await open(page, HOME);
  await button(page, "Grid and ships").click();
  await page.getByRole("combobox").selectOption("10");
  for (const ships of ["4, 9", " 4  2 "]) {
    await page.getByRole("textbox").fill(ships);
    await button(page, "Use these").click();
    if (ships === "4, 9") await expect(page.locator(".options .fault")).toHaveText(/1 to 8 squares long, not 9/);
  }
  await toBattle(page);
  await expect(page.getByRole("gridcell")).toHaveCount(100);
  await expect(page.locator(".theirs").getByRole("listitem")).toHaveText([/length 4/, /length 2/]);
});

test("a battle is won by keyboard and live region alone, and a held key makes one shot", async ({ page }) => {
  await open(page, `${HOME}&level=easy&ships=1`);
  const [{ at }] = await hiddenShips(page, { seed: "a", ships: [1] });
  for (const name of ["Play", "Ready"]) {
    await tabTo(button(page, name));
    await page.keyboard.press("Enter");
  }
  await expect(square(page, "E5")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(said(page)).toHaveText(/E5: a miss.*Jarnaby misses at \w+\. Your shot\./);
  await page.keyboard.press("Enter");
  await expect(said(page)).toHaveText("You have already fired at E5.");
  const down = at.charCodeAt(0) - 69;
  const across = at[1] - 5;
  for (let step = 0; step < Math.abs(down); step++) await page.keyboard.press(down > 0 ? "ArrowDown" : "ArrowUp");
  for (let step = 0; step < Math.abs(across); step++)
    await page.keyboard.press(across > 0 ? "ArrowRight" : "ArrowLeft");
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await expect(said(page)).toHaveText(/you sank the Red Tape!.*in 2 shots. You win!/);
  await expect(page.getByRole("heading", { name: "Victory!" })).toBeVisible();
  await expect(square(page, at)).toBeFocused();
});

test("the page is the same whatever the hidden fleet, until an ending reveals it", async ({ page }) => {
  const pages = [];
  for (const seed of ["a", "b"]) {
    await toBattle(await open(page, `/battleships/?seed=${seed}`));
    pages.push(await page.locator(".theirs").innerHTML());
  }
  expect(pages[0]).toBe(pages[1]);
  await button(page, "Surrender").click();
  await button(page, "Yes, surrender").click();
  await expect(page.locator(".theirs .board .hull")).toHaveCount(5);
  const [{ at }] = await hiddenShips(page, { seed: "b" });
  await expect(square(page, at)).toHaveAccessibleName(`${at}, Red Tape`);

  await button(page, "Rematch").dblclick();
  await button(page, "Ready").click();
  await expect(shotsAt(page, "yours")).toHaveCount(1);
  await expect(shotsAt(page, "theirs")).toHaveCount(0);
});

test("a double click fires once, and only the top level has a heat map", async ({ page }) => {
  await toBattle(await open(page, HOME));
  await square(page, "B7").dblclick();
  await expect(said(page)).toHaveText(/^B7: /);
  await expect(page.getByRole("switch")).toHaveCount(0);
  await toBattle(await open(page, `${HOME}&level=Hard`));
  await page.getByRole("switch").click();
  await expect(page.locator(".heat")).toHaveCount(81);
  await expect(said(page)).toHaveText(/best guess is E5/);
});

test("the options outlast a reload", async ({ page }) => {
  await open(page, "/battleships/");
  await page.getByRole("button", { name: /^Hard/ }).click();
  await button(page, "Grid and ships").click();
  await page.locator("[name=ships]").fill("3, 2");
  await page.keyboard.press("Enter");
  await reload(page);
  await expect(page.getByRole("button", { name: /^Hard/ })).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByText(/A grid of/)).toHaveText(/3,\s2/);
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({
    "battleships:options-1?": "level=hard&size=9&ships=3%2C+2",
  });
});

test("a battle can be left for the start screen, and outlasts that and a dead link", async ({ page }) => {
  await toBattle(await open(page, "/battleships/"));
  await square(page, "B7").click();
  await button(page, "Start screen").click();
  await button(page, "Carry on with your battle").click();
  await expect(square(page, "B7")).toHaveAccessibleName(/hit|miss/);
  for (const code of ["BCDFGH", "!"]) {
    await open(page, `/battleships/?match=${code}`);
    await expect(square(page, "B7")).toHaveAccessibleName(/hit|miss/);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap aims and another fires, and the large buttons do the same", async ({ page }) => {
    await toBattle(await open(page, HOME));
    // The sights begin on E5.
    for (const name of ["E5", "B7"]) await square(page, name).tap();
    await expect(shotsAt(page, "theirs")).toHaveCount(0);
    await square(page, "B7").tap();
    await expect(shotsAt(page, "theirs")).toHaveCount(1);
    for (const name of ["Down", "Down", "Left", "Fire D6"]) await button(page, name).tap();
    await expect(said(page)).toHaveText(/^D6: /);
  });

  test("a finger drags a ship", async ({ page, context }) => {
    const only = await cornered(page);
    const screen = await context.newCDPSession(page);
    for (const [type, row] of [["touchStart", 1], ["touchMove", 3], ["touchMove", 6], ["touchEnd"]]) {
      const [x, y] = await pointOf(page, row, 2);
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints: row ? [{ x, y }] : [] });
    }
    await expect(only).toHaveAccessibleName(/F1 to F3/);
  });
});

test("with forced colours, the chosen level differs from the others", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open(page, HOME);
  const off = await page
    .locator("[aria-pressed=false]:visible")
    .first()
    .evaluate((one) => getComputedStyle(one).backgroundColor);
  await expect(page.locator("[aria-pressed=true]:visible")).not.toHaveCSS("background-color", off);
});

test("a fleet that is being placed outlasts the start screen, and not its battle", async ({ page }) => {
  const fleet = () => page.locator(".dock button").evaluateAll((ships) => ships.map((ship) => ship.ariaLabel));
  await open(page, "/battleships/");
  for (const name of ["Play", "Shuffle"]) await button(page, name).press("Enter");
  const placed = await fleet();
  for (const wayBack of ["Carry on with your battle", "Play"]) {
    for (const name of ["Start screen", wayBack]) await button(page, name).press("Enter");
    expect(await fleet()).toEqual(placed);
  }
  for (const name of ["Ready", "Start screen", "Play"]) await button(page, name).press("Enter");
  expect(await fleet()).not.toEqual(placed);
});
