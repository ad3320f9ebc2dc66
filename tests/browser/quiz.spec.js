// An activity of puzzles, or a chapter of the flight school.
import { graded, test } from "./support/platform.js";
import {
  answer,
  button,
  collected,
  expect,
  expectAccessible,
  expectFit,
  handIn,
  open,
  rowsOf,
  verdict,
} from "./support.js";

const CHAPTER = "/?assignment=Week+1&chapter=2";
const caption = (page) => page.locator(".caption");

async function next(page, number) {
  await button(page, "Next").click();
  await expect(caption(page)).toContainText(`Question ${number} of`);
}

test("a chapter counts each first answer, shows any again, and is handed in", async ({ page }) => {
  await answer(await open(page, CHAPTER), "2");
  await button(page, "Try again").click();
  await answer(page, "2348");
  await expect(caption(page)).toContainText("Your first answer was wrong");
  for (const [index, keys] of ["468", "234", "367"].entries()) {
    await next(page, index + 2);
    await answer(page, keys);
  }
  await expect(caption(page)).toContainText("All done! Your score is 75");
  await button(page, "Hand in").click();
  expect(await rowsOf(page)).toEqual([
    "1 wrong: Misread the clues 0",
    "2 right 100",
    "3 right 100",
    "4 right 100",
    "Score 75",
  ]);
  await button(page, "Review question 1").click();
  await expect(verdict(page)).toHaveText("Not quite.");
  expect(collected(await handIn(page, "Ann")).students).toMatchObject([{ assignment: "Week 1", score: 75, won: 3 }]);
});

test("a marked question fits phones, frames and laptops, and axe finds nothing", async ({ page }) => {
  await answer(await open(page, CHAPTER), "2");
  await expectFit(page, "a chapter", ["667×320"]);
  await expectFit(await open(page, CHAPTER), "a chapter that is resumed");
  await expectAccessible(page, "a chapter");
});

test("a package of questions resumes, and reports each once", async ({ course }) => {
  const pick = async (...states) => {
    for (const state of states) await course.game.locator(`[data-state="${state}"]`).click();
    await button(course.game, "Check").click();
  };
  await course.install("chapter=2");
  await course.launch();
  await pick(2, 3, 4, 8);
  const record = await course.record();
  const before = await course.reported();
  expect(record).toMatchObject(graded("incomplete", "25"));

  await course.launch({ ...record, ...before });
  await expect(caption(course.game)).toContainText("Question 2 of 4");
  await pick(2);
  await button(course.game, "Try again").click();
  await pick(4, 6, 8);
  expect(Object.values((await course.reported()).interactions)).toMatchObject([
    { id: "question-1", result: "correct", student_response: "2,3,4,8" },
    { id: "question-2", result: "wrong", student_response: "2; misread-clues" },
  ]);
  await course.install("puzzles=2");
  await course.launch(record);
  await expect(course.game.getByText("This activity has changed")).toBeVisible();
});
