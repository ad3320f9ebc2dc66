import {
  askCoach,
  button,
  element,
  expect,
  HUNT,
  marker,
  open,
  openReview,
  press,
  reload,
  saveOf,
  TOO_LARGE,
  test,
  turnOf,
} from "./support.js";

const odds = (page) => page.getByRole("switch", { name: "Odds" });
/** A slow flight, a sure call, and three wild ones. */
const LOST_HUNT = "f2f4c5c1c2c8";

const quitAndReview = (page) => element(page).evaluate(({ game }) => game.quit() && game.review());

test("odds are off until switched on, and then show as numbers and shading", async ({ page }) => {
  await open(page);
  await expect(odds(page)).not.toBeChecked();
  await expect(page.locator(".odds i, .shading path")).toHaveCount(0);
  await odds(page).click();
  await expect(marker(page, 5)).toHaveAccessibleName(/33% dogs, 33% Jarnaby Boyce/);
  await press(page, "f4");
  const badges = page
    .locator(".odds i")
    .evaluateAll((all) => all.map((badge) => getComputedStyle(badge, "::after").content));
  expect(await badges).toEqual(['"100%"', '"50%"', '"50%"']);
  await expect(page.locator('.shading path:not([fill-opacity="0"])')).toHaveCount(3);

  await element(page).evaluate(({ game }) => game.playAgain());
  await expect(odds(page)).not.toBeChecked();
  expect((await quitAndReview(page)).assisted).toBe(false);
});

for (const [help, ask] of Object.entries({
  odds: (page) =>
    odds(page)
      .click()
      .then(() => expect(odds(page)).toBeChecked()),
  "a hint": (page) =>
    button(page, "Hint")
      .click()
      .then(() => page.getByRole("note").waitFor()),
})) {
  test(`after ${help}, the hunt is assisted, even through a reload`, async ({ page }) => {
    await open(page);
    await ask(page);
    await reload(page);
    await element(page).evaluate(({ game }) => game.quit());
    await expect(page.locator(".score")).toContainText("assisted");
  });
}

test("following the hints wins in par, with full marks", async ({ page }) => {
  await open(page);
  while (!(await turnOf(page)).reveal) {
    await askCoach(page);
    await expect(button(page, "Hint")).toBeFocused();
    await expect(page.getByRole("status")).toHaveText(/^Hint 3 of 3\. (Flying|Calling|Listening|From) /);
    const [, action, state] = /Press (.) and then (.) to/.exec(await page.getByRole("status").textContent());
    await press(page, action.toLowerCase() + state);
  }
  const { phase, moves } = (await turnOf(page)).status;
  expect(phase).toBe("won");
  await expect(page.locator(".score")).toHaveText(new RegExp(`${moves} moves, par ${moves}.*Score 100`, "s"));
});

test("a hint holds its move back until the third step, and starts again on each turn", async ({ page }) => {
  await open(page);
  await press(page, "f4");
  await button(page, "Hint").press("Enter");
  await expect(page.getByRole("status")).toContainText("There was no barking in WA");
  await expect(marker(page, 1).locator(".halo")).toBeVisible();
  await expect(page.locator(".lit > g")).toHaveCount(4);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("note")).toContainText("The dogs can only be in NSW.");
  await expect(page.locator(".offer")).toBeHidden();
  await press(page, "c5");
  await expect(page.getByRole("note")).toHaveCount(0);
  await askCoach(page);
});

test("with the odds on, a picked state gives its reasons and lights up their clues", async ({ page }) => {
  await open(page, `${HUNT}&villain=<b>Ned`);
  await press(page, "f47");
  await expect(page.getByRole("note")).toHaveCount(0);
  await odds(page).click();
  await expect(odds(page)).toBeChecked();
  await marker(page, 7).click();
  const { dogs } = await element(page).evaluate(({ game }) => game.deductions()[6]);
  expect(dogs).toEqual({ turn: 1, reason: "Barking in QLD (move 1), and VIC is not one flight from QLD." });
  for (const role of ["note", "status"]) await expect(page.getByRole(role)).toContainText(`${dogs.reason}`);
  await expect(page.getByRole("note")).toContainText("<b>Ned could be in VIC");
  await expect(marker(page, 4).locator(".halo .stamp.heard")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.locator(".halo, .lit > g")).toHaveCount(0);
});

test("the review says what quitting cost", async ({ page }) => {
  await open(page);
  await press(page, "f3");
  await quitAndReview(page);
  await openReview(page);
  await expect(page.locator(".points")).toHaveText("No points lost. Quitting lost the other 100.");
});

test("the coach can be kept for the review", async ({ page }) => {
  await open(page, `${HUNT}&coach=after`);
  await expect(page.locator(".coaching button:visible")).toHaveAccessibleName("Pencil");
  await expect(element(page).evaluate(({ game }) => game.deductions())).rejects.toThrow("off until");
  await press(page, "3");
  await expect(page.getByRole("note")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(element(page).evaluate(({ game }) => game.odds())).rejects.toThrow("off until this hunt is over");
  await press(page, LOST_HUNT);
  await openReview(page);
  await expect(page.getByRole("heading", { name: /^Move 1 of/ })).toBeFocused();
  await marker(page, 3).click();
  await expect(page.getByRole("note")).toContainText("No barking in WA (at the start), and SA is one flight from WA.");
  await page.keyboard.press("ArrowRight");
  await press(page, "5");
  await expect(page.getByRole("status")).toContainText("The dogs could be in NSW");
});

test("a game too large to solve says so, and keeps its odds", async ({ page }) => {
  await open(page, `${HUNT}&${TOO_LARGE}`);
  await button(page, "Hint").click();
  await expect(page.locator(".notice")).toContainText("too many positions");
  await press(page, "f4");
  await odds(page).click();
  await expect(marker(page, 5)).toHaveAccessibleName(/100% dogs/);
  expect(await element(page).evaluate(({ game }) => game.think(0))).toBe("too-large");
  await expect(element(page).evaluate(({ game }) => game.advice())).rejects.toThrow("too many positions");
});

test("nothing is solved before it is needed, and a move made while solving goes through", async ({ page }) => {
  await open(page);
  const progress = await element(page).evaluate(async ({ game, shadowRoot }) => {
    const progress = game.think(0);
    shadowRoot.querySelector('[data-do="hint"]').click();
    while (!shadowRoot.querySelector(".tip").textContent.includes("thinking")) await new Promise(requestAnimationFrame);
    game.fly(4);
    game.think(Infinity);
    await new Promise((resume) => setTimeout(resume));
    return progress;
  });
  expect(progress).toBe("working");
  await expect(page.getByRole("note")).toBeHidden();
  expect((await quitAndReview(page)).assisted).toBe(false);
});

test("the review steps through the hunt, and tries again from any move", async ({ page }) => {
  await open(page);
  await press(page, LOST_HUNT);
  const { steps, score } = await element(page).evaluate(({ game }) => game.review());
  expect(new Set(steps.map(({ grade }) => grade))).toEqual(new Set(["best", "slow", "risky"]));
  await openReview(page);
  await expect(page.locator(".narrowing > g")).toHaveCount(steps.length);
  const lost = (await page.locator(".narrowing text").allTextContents()).filter((mark) => mark.startsWith("−"));
  expect(lost.reduce((sum, mark) => sum + Number(mark.slice(1)), score)).toBe(100);
  for (const { grade, mistake, reason, truth, location } of steps) {
    const verdict = mistake ? "Ruled-out call" : grade === "best" ? "Best" : "Sound";
    await expect(page.locator(".played .grade")).toHaveText(verdict);
    await expect(page.locator(".reason")).toHaveText(reason ?? /^(From|Calling|Listening)/);
    if (reason) await expect(page.getByRole("status")).toContainText(reason);
    await expect(page.locator(".better")).toHaveCount(grade === "best" ? 0 : 1);
    await expect(marker(page, truth.dogs)).toHaveAccessibleName(/[1-9]\d*% dogs.*held the dogs/);
    await expect(marker(page, location)).toHaveAccessibleName(/you are here/);
    await page.keyboard.press("ArrowRight");
  }
  await page.locator(".narrowing > g").nth(4).click();
  await button(page, "Previous move").dblclick();
  await expect(page.getByRole("status")).toContainText("Move 3 of");

  await button(page, "Try again from here").click();
  expect(await turnOf(page)).toMatchObject({ history: [2, 4], reveal: null });
  await expect(page.locator(".hunt li")).toHaveCount(2);
  await expect(page.locator(".news")).toBeFocused();
  expect((await quitAndReview(page)).assisted).toBe(true);
});

test("a shared link opens the review", async ({ page, context }) => {
  await open(page);
  await press(page, LOST_HUNT);
  await openReview(page);
  await page.locator(".review").getByRole("button", { name: "Share" }).click();
  const friend = await open(await context.newPage(), await page.getByRole("textbox").inputValue());
  await expect(friend.getByRole("heading", { name: /^Move 1 of/ })).toBeVisible();
  expect(await saveOf(friend)).toBe(await saveOf(page));
  await button(friend, "Done").click();
  await expect(friend.getByRole("heading", { name: "Deported!" })).toBeFocused();
});
