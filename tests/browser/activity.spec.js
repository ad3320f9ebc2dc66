// A set number of hunts, outside a learning platform.
import { button, element, expect, HUNT, open, openReview, playWell, results, test, turnOf } from "./support.js";

const TWO = `${HUNT}&hunts=2`;
const standing = (page) => page.locator(".activity-note");

test("hunts are counted and scored, and later ones are practice", async ({ page }) => {
  await open(page, TWO);
  await expect(button(page, "Hunt 1 of 2")).toBeVisible();
  await expect(button(page, "Reset")).toBeHidden();
  await playWell(page);
  await expect(page.getByRole("status")).toContainText("1 hunt to go.");
  await openReview(page);
  await expect(button(page, "Try again from here")).toBeHidden();
  await button(page, "Done").click();
  await button(page, "Next hunt").click();
  await button(page, "Hunt 2 of 2").waitFor();
  await expect(element(page).evaluate(({ game }) => game.rewind(0))).rejects.toThrow(
    "until all the set hunts are done",
  );
  await button(page, "Quit").click();
  await expect(page.getByRole("dialog")).toContainText("It scores 0.");
  await button(page, "Yes, quit").click();
  await expect(standing(page)).toContainText("Your score is 50 out of 100.");
  const scored = await results(page);
  expect(scored).toEqual([expect.stringMatching(/^1 won \d+ 100$/), "2 quit 0 0", "Score 50"]);

  await button(page, "Play again").click();
  await expect(button(page, "Reset")).toBeVisible();
  expect(await results(page)).toEqual(scored);
  await playWell(page);
  for (const name of ["Results", "Clear and start again", "Keep them"]) await button(page, name).click();
  expect(await results(page)).toEqual(scored);
  for (const name of ["Results", "Clear and start again", "Yes, clear"]) await button(page, name).click();
  expect(await results(page)).toEqual(["1 to come", "2 to come", "So far –"]);
  expect((await turnOf(page)).status.location).toBe(1);
});

test("each assignment has its own record, and shows its title as text", async ({ page }) => {
  const week = (title) => open(page, `${HUNT}&hunts=1&${new URLSearchParams({ assignment: title })}`);
  await playWell(await week("Week 1"));
  await week("<b>Week 2</b>");
  await expect(page.locator(".caption")).toHaveText("<b>Week 2</b>");
  await expect(button(page, "Hunt 1 of 1")).toBeVisible();
  await week(" Week 1 ");
  await expect(standing(page)).toContainText("Your score is 100");
});

test("the next student at a shared computer can start afresh, mid-hunt or at the end", async ({ page, context }) => {
  for (const moves of [1, undefined]) {
    await playWell(await open(page, TWO), moves);
    const next = await open(await context.newPage(), TWO);
    for (const name of ["Not you? Start afresh", "Yes, clear"]) await button(next, name).click();
    expect([(await turnOf(next)).status.moves, (await results(next))[0]]).toEqual([0, "1 to come"]);
    await expect(button(next, "Not you? Start afresh")).toBeHidden();
    await next.close();
  }
});

test("correcting the names under one title keeps the students' work", async ({ page }) => {
  await playWell(await open(page, `${TWO}&assignment=Week+3&villain=Nde`));
  await open(page, `${TWO}&assignment=Week+3&villain=Ned&dogs=Rex,Bo`);
  await expect(page.locator(".reveal")).toContainText("Ned");
  expect((await results(page))[0]).toMatch(/^1 won/);
  await open(page, `${TWO}&assignment=Week+4&villain=Ned`);
  expect((await results(page))[0]).toBe("1 to come");
});

test("a host's shortcuts hear nothing that is typed into the name", async ({ page }) => {
  await open(page, TWO);
  await page.evaluate(() => document.addEventListener("keydown", (event) => event.preventDefault()));
  await button(page, "Hunt 1 of 2").click();
  await page.getByLabel("Your name").pressSequentially("Ann Lee");
  await expect(page.getByLabel("Your name")).toHaveValue("Ann Lee");
});
