import { pointOnArc } from "../../www/map/arcs.js";
import { STATES } from "../../www/map/geography.js";
import { arcBetween } from "../../www/map/positions.js";
import {
  button,
  element,
  expect,
  HUNT,
  marker,
  NAMES,
  open,
  press,
  saveOf,
  skipGuide,
  test,
  turnOf,
} from "./support.js";

const offer = (page) => page.locator(".offer");

test("the start screen explains these very settings, and the rules are one click away", async ({ page }) => {
  await open(page, "/?Preset=%20Deadline&calls-to-win=1&dogs=Rex,%20Bo&villain=Kim&seed=&utm_source=mail");
  await expect(page.locator(".start")).toHaveText(/Rex and Bo .* Kim .*1 good call, .*3 wrong calls.*8 moves/s);
  await expect(page.locator(".notice")).toBeHidden();
  await button(page, "How to play").click();
  await expect(page.getByRole("dialog", { name: "How to play" })).toContainText("dazed for 2 flights");
  await page.keyboard.press("Escape");
  await expect(button(page, "How to play")).toBeFocused();
});

test("every setting in the address reaches the game", async ({ page }) => {
  const routes = "1-2,2-3,3-4,4-5,5-6,6-7,7-8";
  await open(
    page,
    `/?seed=x&preset=deadline&calls-to-win=5&calls-to-lose=4&daze-moves=1&move-limit=none&routes=${routes}&start=wa,nsw,6&coach=after&trace&autostart`,
  );
  expect(await element(page).evaluate(({ game }) => game.settings())).toMatchObject({
    seed: "x",
    preset: "deadline",
    rules: { callsToWin: 5, callsToLose: 4, dazeMoves: 1, moveLimit: null },
    start: { player: 1, dogs: 5, jarnaby: 6 },
    coach: "after",
    trace: true,
  });
  await expect(page.locator(".faint")).toHaveCount(7);
});

test("a state offers Fly and Call, or says that it is not connected", async ({ page }) => {
  await open(page);
  await marker(page, 5).click();
  await expect(offer(page)).toContainText("Not connected");
  await expect(offer(page).getByRole("button")).toHaveCount(0);
  await expect(page.locator(".pointed")).toHaveCount(4);

  await page.locator('.land [data-to="4"]').click({ position: { x: 60, y: 200 } });
  await expect(offer(page).getByRole("button")).toHaveText(["Fly", "Call"]);
  await button(offer(page), "Fly to Queensland").click();
  await expect(offer(page)).toBeHidden();
  await expect(page.locator(".hunt .message")).toContainText("You land in Queensland.");

  await press(page, "f7");
  await expect(page.locator(".hunt .message")).toContainText("not connected");
  expect((await turnOf(page)).status.moves).toBe(1);
});

test("the status shows routes, tallies, clues and their absence", async ({ page }) => {
  await skipGuide(page);
  await open(page);
  await expect(page.locator(".clue")).toHaveText(["no barking", "no music"]);
  await press(page, "f4c2");
  await expect(page.locator(".clue")).toHaveText(["barking!", "no music"]);
  await expect(page.locator(".tip:visible")).toHaveText(/stamps/);
  await expect(page.getByRole("img", { name: "Wrong calls: 1 of 3" })).toBeVisible();
  await expect(page.getByRole("img", { name: "Good calls: 0 of 3" })).toBeVisible();
  await expect(page.locator(".departures div > span")).toHaveText([
    "Western Australia",
    "Northern Territory",
    "New South Wales",
    "Tasmania",
  ]);
  expect(await page.locator(".bold").evaluateAll((arcs) => arcs.map((arc) => arc.dataset.ends))).toEqual([
    "1 4",
    "2 4",
    "4 5",
    "4 8",
  ]);
  await expect(page.locator(".faint")).toHaveCount(16);

  await button(page, "Logbook").click();
  await expect(page.locator(".logbook li")).toHaveText([
    /come ashore.*no barking/,
    /Queensland.*Heard barking/,
    /Wrong call/,
  ]);
  await expect(page.locator(".logbook .history")).toHaveText("Flew to QLD");
});

test("the first bark teaches the one idea", async ({ page }) => {
  await skipGuide(page);
  await open(page, "/?start=4,5,6&autostart");
  await expect(page.locator(".tip:visible")).toHaveText(/Barking means one of 4.*Listen from another state/);
});

test("visited states are stamped, and the dogs' stamps fade when they run", async ({ page }) => {
  await open(page);
  await press(page, "f4f8f7");
  await expect(marker(page, 4)).toHaveAccessibleName(/heard barking and no music$/);
  await expect(page.locator(".marker .stamp:visible")).toHaveCount(8);
  await expect(page.locator(".marker .faded")).toHaveCount(0);
  await press(page, "c5");
  await expect(marker(page, 4)).toHaveAccessibleName(/heard barking \(out of date\) and no music$/);
  await expect(page.locator(".marker .barking.faded")).toHaveCount(3);
  await expect(page.locator(".marker .music.faded")).toHaveCount(0);
});

test("a daze fogs the map and offers all eight states", async ({ page }) => {
  await open(page);
  await press(page, "f4c2f8f6");
  await expect(page.locator(".fog")).toBeVisible();
  await expect(page.locator(".daze")).toContainText("2 more flights");
  await expect(
    page.locator(".table").locator(".here, .far, [data-ends], :is(.stamp, .tally, .clue):visible"),
  ).toHaveCount(0);
  expect(await page.locator(".game").ariaSnapshot()).not.toMatch(
    /barking|music|you are here|connected|routes to|calls?:|\d (good|wrong) calls?,|\d of \d/i,
  );
  await expect(page.getByRole("button", { name: /^(Fly to|Call into)/ })).toHaveCount(16);
  for (const [index, name] of NAMES.entries()) {
    await press(page, String(index + 1));
    await expect(offer(page)).toHaveText(`${name}FlyCall`);
  }
});

for (const action of ["Reset", "Quit"]) {
  test(`${action} asks first, and the safe answer is the default`, async ({ page }) => {
    await open(page);
    await press(page, "f4");
    const before = await saveOf(page);
    await button(page, action).click();
    await press(page, "f2");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect(await saveOf(page)).toBe(before);

    await button(page, action).dblclick();
    expect(await saveOf(page)).toBe(before);
    await button(page, `Yes, ${action.toLowerCase()}`).click();
    expect((await turnOf(page)).event).toBe(action === "Reset" ? "started" : "quit");
  });
}

test("sound starts muted, and plays once switched on", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  const notesFrom = async (keys) => {
    const before = await page.evaluate(() => window.notes);
    await press(page, keys);
    return (await page.evaluate(() => window.notes)) - before;
  };
  await open(page);
  expect(await notesFrom("f4")).toBe(0);
  await button(page, "Sound").click();
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "true");
  const silence = await notesFrom("f1");
  const barking = await notesFrom("f4");
  expect(silence).toBeGreaterThan(0);
  expect(barking).toBeGreaterThan(silence);
  await button(page, "Sound").click();
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "false");
  expect(await notesFrom("f1")).toBe(0);
});

for (const [reducedMotion, effects] of [
  ["no-preference", ["flying", "pulse barking", "ripple", "pop-up"]],
  ["reduce", []],
]) {
  test(`with reduced motion set to ${reducedMotion}, there are ${effects.length} effects`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await open(page, HUNT);
    const moving = await element(page).evaluate(async ({ game, shadowRoot }) => {
      const running = () => shadowRoot.getAnimations();
      const seen = [];
      for (const move of [() => game.fly(4), () => game.call(2), () => game.fly(8) && game.fly(6)]) {
        move();
        for (const _ of ["on the way", "on arrival"]) {
          seen.push(...running().map(({ effect }) => effect.target.getAttribute("class")));
          const finished = running().map(
            (animation) => new Promise((done) => animation.addEventListener("finish", done)),
          );
          for (const animation of running()) animation.finish();
          await Promise.all(finished);
        }
      }
      return seen;
    });
    expect(moving).toEqual(effects.length ? expect.arrayContaining([...effects, "fog"]) : []);
  });
}

test("no arc of any possible route passes through another marker", () => {
  for (const from of STATES) {
    for (const to of STATES.slice(from.number)) {
      const points = Array.from({ length: 201 }, (_, step) =>
        pointOnArc(arcBetween(from.number, to.number), step / 200),
      );
      const others = STATES.filter((other) => other !== from && other !== to);
      const gaps = others.flatMap(({ at }) => points.map(([x, y]) => Math.hypot(x - at[0], y - at[1])));
      // A marker's disc is at most 30 units in radius, on the narrowest phone.
      expect(Math.min(...gaps), `${from.abbreviation} to ${to.abbreviation}`).toBeGreaterThan(38);
    }
  }
});
