import {
  askCoach,
  button,
  ENDINGS,
  element,
  expect,
  expectAccessible,
  expectFit,
  HUNT,
  marker,
  NAMES,
  open,
  PHONE,
  playWell,
  press,
  reach,
  test,
} from "./support.js";

const after =
  (keys, ...names) =>
  async (page) => {
    await open(page);
    await press(page, keys);
    for (const name of names) await button(page, name).click();
  };

const SCREENS = {
  start: (page) => open(page, "/"),
  "bad link": (page) => open(page, "/?save=fyd1-AAAA"),
  hunt: after("f4c2f8f7c5"),
  "longest message": after("f4f8f7f5"),
  offer: after("f4f2f35"),
  "not connected": after("5"),
  dazed: after("f4f8f6"),
  rules: (page) => after("", "How to play")(page).then(() => page.getByRole("dialog").waitFor()),
  logbook: after("f4f2", "Logbook"),
  reset: after("", "Reset"),
  ...Object.fromEntries(
    Object.keys(ENDINGS).map((ending) => [
      ending,
      (page) => reach(page, ending).then(() => page.getByText(/Score \d/).waitFor()),
    ]),
  ),
  async statistics(page) {
    await open(page, "/?autostart");
    await element(page).evaluate(({ game }) => {
      for (let hunt = 0; hunt < 20; hunt++, game.playAgain()) {
        while (!game.turn().reveal) game.call(game.turn().status.connections[0]);
      }
    });
    for (const name of ["Home", "Statistics"]) await button(page, name).click();
    await page.getByText("Commonest mistake").waitFor();
  },
  async "carry on"(page) {
    await playWell(await open(page, "/?autostart&assignment=Week+3"), 1);
    await button(page, "Home").click();
  },
  async "unfinished hunts"(page) {
    await open(page, "/");
    for (const _ of [1, 2]) {
      await button(page, "Play").press("Enter");
      await playWell(page, 1);
      await button(page, "Home").press("Enter");
    }
    await button(page, "Carry on with an unfinished hunt").press("Enter");
    await expect(page.getByRole("dialog").getByRole("button")).toHaveCount(3);
  },
  "first hint": (page) => after("f4f8", "Hint")(page).then(() => page.getByRole("note").waitFor()),
  "last hint": (page) => after("f3")(page).then(() => askCoach(page)),
  async reasons(page) {
    await after("f4c5")(page);
    await page.getByRole("switch").click();
    await page.locator(".odds i").first().waitFor();
    await press(page, "2");
  },
  async pencil(page) {
    await after("f4", "Pencil")(page);
    await button(page, "Cross off for the dogs").waitFor();
    await press(page, "12j23");
  },
  odds: (page) =>
    open(page)
      .then(() => page.getByRole("switch").click())
      .then(() => page.locator(".odds i").first().waitFor()),
  async review(page) {
    await after("f2f4c5c1c2c8", "Review")(page);
    await page.locator(".narrowing > g").nth(3).click();
  },
  async "asking about a move"(page) {
    await after("f2f4c5c1c2c8", "Review")(page);
    await page.locator(".review").waitFor();
    for (const name of ["Share", "Ask about this position"]) await button(page, name).press("Enter");
    await page.getByRole("textbox").waitFor();
  },
  "set hunt": (page) => open(page, `${HUNT}&hunts=50`),
  results: (page) =>
    open(page, `${HUNT}&hunts=50`)
      .then(() => button(page, "Hunt 1 of 50").click())
      .then(() => page.getByRole("dialog").waitFor()),
  share: (page) =>
    reach(page, "quit")
      .then(() => button(page, "Share").click())
      .then(() => page.getByRole("textbox").waitFor()),
};

for (const [screen, show] of Object.entries(SCREENS)) {
  test(`${screen} fits phones, frames and laptops, and axe finds nothing in either theme`, async ({ page }) => {
    await show(page);
    await expectFit(page, screen, ["844×340", "667×320", "667×331", "320×520"]);
    await expectAccessible(page, `${screen} on a laptop`);
    await page.setViewportSize(PHONE.viewport);
    await expectAccessible(page, `${screen} on a phone`);
  });
}

test("a hunt can be won from roles, names and the live region alone", async ({ page }) => {
  await open(page, "/?seed=spoken");
  await expect(page.locator("[aria-live], [role=alert], [role=log]")).toHaveCount(1);
  await button(page, "Play").press("Enter");
  let suspects = NAMES;
  for (let move = 0; move < 60; move++) {
    const said = await page.getByRole("status").textContent();
    if (said.startsWith("Reunited!")) return;
    const [, here, routes] = /You are in (?:the )?(.*), with routes to (.*?)\./.exec(said);
    const connected = routes.split(", ");
    if (/Good call|They bolt/.test(said)) suspects = NAMES;
    suspects = suspects.filter(
      (name) => name !== here && connected.includes(name) === said.includes("You hear barking"),
    );
    const sure = suspects.length === 1 && connected.includes(suspects[0]);
    await button(page, sure ? `Call into ${suspects[0]}` : `Fly to ${connected[move % 4]}`).press("Enter");
  }
  throw new Error("Not won in 60 moves");
});

test("focus survives each turn", async ({ page }) => {
  await open(page, HUNT);
  await button(page, "Call into Tasmania").press("Enter");
  await expect(button(page, "Call into Tasmania")).toBeFocused();
  await button(page, "Fly to Tasmania").press("Enter");
  await expect(page.getByRole("group", { name: "Connected states" })).toBeFocused();
  await marker(page, 6).press("Enter");
  await page.keyboard.press("Enter");
  await expect(page.locator(".daze")).toBeVisible();
  await expect(marker(page, 6)).toBeFocused();
});

test("with forced colours, pips, clues and the player's marker still differ", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await after("f4c2")(page);
  const look = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((part) => getComputedStyle(part).backgroundColor);
  expect(await look(".hunt")).toBe("rgb(255, 255, 255)");
  expect(await look(".marker.here b")).not.toBe(await look(".marker.far b"));
  expect(await look(".marker .stamp.heard")).not.toBe(await look(".marker .stamp:not(.heard):visible"));
  await expect(page.locator(".tally.cross svg")).toHaveCount(1);
  await expect(page.locator(".tally.cross svg")).toHaveCSS("fill", "rgb(0, 0, 0)");

  const off = await look("[role=switch]");
  await page.getByRole("switch").click();
  await expect(page.getByRole("switch")).not.toHaveCSS("background-color", off);
  await open(page, "/");
  expect(await look(".presets [aria-pressed=true]")).not.toBe(await look(".presets [aria-pressed=false]"));
});

test("on a phone, Fly and Call cover no state's marker", async ({ page }) => {
  await open(page);
  for (const size of [PHONE.viewport, { width: 320, height: 520 }, { width: 667, height: 320 }]) {
    await page.setViewportSize(size);
    for (const state of "12345678") {
      await press(page, state);
      await expect(page.locator(".offer")).toBeInViewport({ ratio: 1 });
      const tas = await marker(page, 8).locator("span").boundingBox();
      expect((await page.locator(".offer").boundingBox()).y, state).toBeGreaterThan(tas.y + tas.height - 2);
    }
  }
});

test("with a default font of 24 px, the start screen's links and buttons can all be reached", async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await open(page, "/");
  for (const size of [PHONE.viewport, { width: 844, height: 340 }, { width: 1366, height: 768 }]) {
    await page.setViewportSize(size);
    for (const control of await page.locator(":is(a, button):visible").all()) {
      await control.click({ trial: true });
      await expect(control).toBeInViewport({ ratio: 0.95 });
    }
  }
});
