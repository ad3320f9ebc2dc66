// The gradebook gets what the student earned, whatever happens to the line, the tab or the package.
import { courseIn, graded, test } from "./support/platform.js";
import { button, element, expect, expectAccessible, open, playWell, quit, results, saveOf, turnOf } from "./support.js";

const SET = "seed=secret&start=1,5,6&hunts=2";
const alert = (game) => game.getByRole("alert");
const heading = (game, name) => game.getByRole("heading", { name });

async function begin(course, settings = "hunts=1", cmi = {}) {
  await course.install(settings);
  await course.launch(cmi);
  await button(course.game, "Play").click();
  return course.game;
}

/** Neither the set deal nor a score is on offer. */
async function expectPractice(game) {
  await expect(alert(game)).toContainText("nothing is recorded. This is only practice.");
  await button(game, "Play").click();
  expect(await element(game).evaluate(({ game }) => game.settings())).toMatchObject({
    seed: expect.stringMatching(/^practice-/),
    start: null,
  });
  await quit(game);
  await expect(button(game, "Results")).toBeHidden();
}

test("a preview is practice, and leaves no completed attempt", async ({ course }) => {
  await course.install(SET);
  await course.launch({ core: { lesson_mode: "browse" } });
  await expectPractice(course.game);
  await button(course.game, "Save and exit").click();
  await expect(alert(course.game)).toContainText("Nothing was recorded.");
  const record = await course.record();
  expect(record).toMatchObject({ suspend_data: undefined, ...graded("browsed") });
  await course.launch(record);
  expect(await course.record()).toMatchObject(graded("incomplete"));
});

test("a review shows finished work, deals no hunt that is still to come, and writes nothing", async ({ course }) => {
  const game = await begin(course, SET);
  await playWell(game);
  const halfway = await course.record();
  await button(game, "Next hunt").click();
  await quit(game);
  const done = await course.record();
  const review = (record) => course.launch({ ...record, core: { ...record.core, lesson_mode: "review" } });

  await review(halfway);
  await expectPractice(game);
  await review(done);
  expect((await results(game)).at(-1)).toBe("Score 50");
  await button(game, "Play again").click();
  await button(game, "Save and exit").click();
  expect((await course.calls()).filter(({ name }) => name === "LMSSetValue")).toEqual([]);
});

test("with no platform, it is practice, and stores nothing", async ({ page, course }) => {
  await course.install(SET);
  await open(page, "/sco/index.html");
  await expect(button(page, "Save and exit")).toBeHidden();
  await expectAccessible(page, "the package");
  await expectPractice(page);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("offline, it claims no save, keeps the work, and sends it once the line is back", async ({ context, course }) => {
  const game = await begin(course);
  await context.setOffline(true);
  await playWell(game);
  await expect(alert(game)).toContainText("didn't save");
  await button(game, "Save and exit").click();
  await expect(button(game, "Leave anyway")).toBeVisible();
  await expect(heading(game, "Reunited!")).toBeVisible();
  await context.setOffline(false);
  await expect(game.getByText("Each move is saved.")).toBeVisible();
  await expect(button(game, "Leave anyway")).toBeHidden();
  expect(await course.record()).toMatchObject(graded("completed", "100"));
});

for (const failing of ["LMSCommit", "LMSSetValue"]) {
  test(`after ${failing} fails on the last move, it keeps trying until the grade is in`, async ({ page, course }) => {
    await page.clock.install();
    const game = await begin(course, "hunts=1", { core: { student_name: "Lee, Ann" } });
    await course.fail(failing);
    await playWell(game);
    await page.clock.runFor(12_000);
    await expect(alert(game)).toContainText(/didn't save.*paused.*signed out/);
    await expect(element(game)).toHaveJSProperty("inert", true);
    await course.fail(undefined);
    await page.clock.runFor(6000);
    await expect(game.getByText("Each move is saved.")).toBeVisible();
    const record = await course.record();
    const ended = await saveOf(game);
    expect(record).toMatchObject(graded("completed", "100"));
    expect(record.suspend_data).toContain(ended);
    expect((await course.reported()).comments).toMatch(/^fydh2-\w+$/);
    await expect(element(game)).toHaveJSProperty("inert", false);
  });
}

test("a student who leaves with work unsaved is told so", async ({ course }) => {
  const game = await begin(course);
  await course.fail("LMSCommit");
  await playWell(game, 1);
  await button(game, "Save and exit").click();
  await button(game, "Leave anyway").click();
  await expect(alert(game)).toContainText("may not have saved");
});

test("a grade that never arrived is sent on the next visit", async ({ course }) => {
  await playWell(await begin(course));
  await course.launch({ ...(await course.record()), ...graded("incomplete") });
  expect(await course.record()).toMatchObject(graded("completed", "100"));
});

test("a reloaded frame resumes if the platform allows it", async ({ page, course }) => {
  course.mayReopen = true;
  const game = await begin(course);
  await playWell(game, 2);
  await page.frames()[1].goto(page.frames()[1].url());
  await game.locator(".game:not([aria-busy])").waitFor();
  expect((await turnOf(game)).status.moves).toBe(2);
  await playWell(game);
  expect(await course.record()).toMatchObject(graded("completed", "100"));
});

test("otherwise a reload deals nothing, and says to reopen it from the course", async ({ page, course }) => {
  await course.install(SET);
  await course.start();
  const [popup] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void open("/sco/index.html"))]);
  await button(popup, "Play").click();
  await playWell(popup, 2);
  const played = await saveOf(popup);
  await popup.reload();
  await expect(heading(popup, "Reopen this from your course")).toBeVisible();
  await expect(element(popup)).toHaveCount(0);
  await expectAccessible(popup, "a refused session");
  await course.launch(await course.record());
  expect(await saveOf(course.game)).toBe(played);
});

for (const [how, minutes, isHidden] of [
  ["idle", 21, false],
  ["hidden", 6, true],
]) {
  test(`a window that has sat ${how} writes nothing more, so it can't lower a grade earned elsewhere`, async ({
    page,
    course,
  }) => {
    await page.clock.install();
    const game = await begin(course, SET);
    await element(game).evaluate((_, value) => {
      Object.defineProperty(document, "hidden", { value });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, isHidden);
    const calls = (await course.calls()).length;
    // As when a computer wakes, and no timer has run.
    await page.clock.setSystemTime(Date.now() + minutes * 60_000);
    await element(game).evaluate(({ game }) => game.quit());
    await expect(heading(game, "This window has been left for a while")).toBeVisible();
    await game.locator("body").evaluate(() => location.reload());
    await expect(alert(game)).toContainText("reopen this from your course");
    expect((await course.calls()).slice(calls).filter(({ name }) => name !== "LMSGetValue")).toEqual([]);
  });
}

test("a preview of puzzles shows puzzles, and a package is named after its title", async ({ page, course }) => {
  await course.install("puzzles=2", "Week 3: sure wins");
  await expect(page.locator("[data-takeaway=scorm]")).toContainText("find-your-dogs-Week-3-sure-wins-scorm.zip");
  await course.launch({ core: { lesson_mode: "browse" } });
  await expect(course.game.locator(".task")).toContainText("Make sure");
});

test("a second tab is turned away, even without HTTPS, and so erases nothing", async ({ context, course, files }) => {
  // Only a secure context has these.
  await context.addInitScript(() => delete Navigator.prototype.locks);
  const game = await begin(course, SET);
  const second = courseIn(await context.newPage(), files);
  await second.launch(await course.record());
  await expect(heading(second.game, "This is open in another tab")).toBeVisible();
  expect(await second.calls()).toEqual([]);
  await quit(game);
  await button(game, "Save and exit").click();
  await second.game.locator("body").evaluate(() => location.reload());
  await expect(heading(second.game, "This is open in another tab")).toBeVisible();
  await second.launch(await course.record());
  expect((await results(second.game))[0]).toBe("1 quit 0 0");
});

for (const [change, settings, title] of [
  ["rules", `${SET}&preset=deadline`, undefined],
  ["seed", "seed=other&start=1,5,6&hunts=2", undefined],
  ["fixed start", SET.replace("1,5,6", "2,5,6"), undefined],
  ["title", SET, "Week 4"],
  ["number of hunts", SET.replace("hunts=2", "hunts=3"), undefined],
]) {
  test(`a package replaced by one with another ${change} never mixes the two`, async ({ course }) => {
    const game = await begin(course, SET);
    await playWell(game);
    const old = await course.record();
    await course.install(settings, title);
    await course.launch(old);
    await expect(heading(game, "This activity has changed")).toBeVisible();
    expect(await course.record()).toEqual(old);
    await button(game, "Start afresh").click();
    await button(game, "Play").click();
    await expect(game.getByRole("button", { name: /^Hunt 1 of/ })).toBeVisible();
    await quit(game);
    await course.launch(await course.record());
    expect((await results(game))[0]).toBe("1 quit 0 0");
    expect(await course.record()).toMatchObject(graded("incomplete", "50"));
  });
}

test("progress that can't be read stays until the student starts afresh", async ({ course }) => {
  await course.install("hunts=1");
  await course.launch({ suspend_data: "fyda3:something" });
  await expect(alert(course.game)).toContainText("later version");
  expect((await course.record()).suspend_data).toBe("fyda3:something");
  await button(course.game, "Start afresh").click();
  await button(course.game, "Play").click();
  expect((await course.record()).suspend_data).toMatch(/^fyda2:/);
});

test("the game and its warnings fit a window 500 px high, and a phone", async ({ page, course }) => {
  await course.install("hunts=1");
  await course.start();
  const [popup] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void open("/sco/index.html"))]);
  const expectInSight = async (...parts) => {
    for (const width of [360, 680, 800, 1366]) {
      await popup.setViewportSize({ width, height: width === 360 ? 640 : 500 });
      for (const part of parts) await expect(part).toBeInViewport({ ratio: 1 });
    }
  };
  await expectInSight(button(popup, "Play"), button(popup, "Save and exit"));
  await button(popup, "Play").click();
  await course.fail("LMSCommit");
  await playWell(popup, 1);
  await button(popup, "Save and exit").click();
  await expectInSight(alert(popup), button(popup, "Leave anyway"), button(popup, "Quit"), popup.locator(".map"));
});
