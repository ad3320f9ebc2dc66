// What a SCORM package tells the platform beyond the score.
import { graded, test } from "./support/platform.js";
import { button, collected, element, expect, playWell, quit } from "./support.js";

const TWO = "seed=a&start=WA,NSW,ACT&preset=&hunts=2";
const STUDENT = { core: { student_name: "Lee, Ann", student_id: "alee" } };

/** Makes one named mistake, and then plays well. */
async function playFirst({ game }) {
  await button(game, "Play").click();
  await element(game).evaluate(({ game }) => game.call(2));
  await playWell(game);
}

test("each hunt is one interaction, even after a resume, and the code carries the student's name", async ({
  course,
}) => {
  await course.install(TWO);
  await course.launch(STUDENT);
  await playFirst(course);
  const record = await course.record();
  const before = await course.reported();
  await course.launch({ ...record, ...before, core: { ...record.core, ...STUDENT.core } });
  await button(course.game, "Next hunt").click();
  await quit(course.game);
  await button(course.game, "Play again").click();
  await quit(course.game);

  const { interactions, comments } = await course.reported();
  const { core } = await course.record();
  const [student] = collected(comments).students;
  expect(student).toMatchObject({ name: "Ann Lee", id: "alee", score: Number(core.score.raw) });
  expect(Object.values(interactions)).toEqual([
    { id: "hunt-1", type: "fill-in", student_response: "won; ruled-out-call", result: String(student.items[0].score) },
    { id: "hunt-2", type: "fill-in", student_response: "quit", result: "0" },
    { id: "hand-in-1", type: "fill-in", student_response: comments, result: "neutral" },
  ]);
  await button(course.game, "Results").click();
  await button(course.game, "Hand in").click();
  await expect(course.game.getByLabel("Hand-in code")).toHaveValue(comments);
});

test("a long code is reported in pieces, from which the class's mistakes can be read", async ({ course }) => {
  await course.install("seed=a&start=WA,NSW,ACT&preset=&hunts=24");
  await course.launch(STUDENT);
  await playFirst(course);
  for (let hunt = 2; hunt <= 24; hunt++) {
    await element(course.game).evaluate(({ game }) => game.playAgain());
    await playWell(course.game);
  }
  await course.record();
  const responses = Object.values((await course.reported()).interactions).map((it) => it.student_response);
  expect([responses.length, Math.max(...responses.map(({ length }) => length))]).toEqual([26, 250]);
  const headings = responses.map((_, index) => `"Response ${index}"`);
  const report = collected(`Name\t${headings.join("\t")}\n"Ann Lee"\t${responses.join("\t")}\n`);
  expect(report).toMatchObject({ students: [{ done: 24 }], mistakes: [{ mistake: "ruled-out-call", count: 1 }] });
});

test("an interaction that failed to save arrives with the next save", async ({ course }) => {
  await course.install(TWO);
  await course.launch();
  await course.fail("LMSCommit");
  await playFirst(course);
  await course.fail(undefined);
  await course.game.locator("body").evaluate(() => dispatchEvent(new Event("online")));
  await button(course.game, "Next hunt").click();
  await course.record();
  expect(Object.values((await course.reported()).interactions)).toMatchObject([{ id: "hunt-1", type: "fill-in" }]);
});

test("a platform that takes no interactions still gets the score", async ({ course, page }) => {
  await course.install("seed=a&hunts=1");
  await course.launch();
  await page.evaluate(() => {
    const set = API.LMSSetValue;
    API.LMSSetValue = (name, value) => (name.includes("interactions") ? "false" : set(name, value));
  });
  await button(course.game, "Play").click();
  await playWell(course.game);
  await expect(course.game.getByText("Each move is saved.")).toBeVisible();
  expect(await course.record()).toMatchObject(graded("completed", "100"));
});
