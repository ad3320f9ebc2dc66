// A teacher's own quiz: making it, handing it out, printing it and marking it.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { graded, test } from "./support/platform.js";
import {
  button,
  download,
  element,
  expect,
  expectAccessible,
  expectFit,
  handIn,
  open,
  saveOf,
  smallTargets,
} from "./support.js";

const SAMPLE = readFileSync("tests/samples/quiz-v1.txt", "utf8").trim();
const rows = (page) => page.getByRole("list", { name: "The quiz" }).locator("> li");
const linkOf = (page) => page.getByLabel("Link", { exact: true });
const titleOf = (page) => page.getByRole("textbox", { name: "Assignment" });
const answersOf = (page) => rows(page).locator(".right-answer");

async function openEditor(page, query = "") {
  await open(page, `/teach.html?${query}`);
  await page.getByLabel("My own questions").check();
}

async function suggest(page, ...ideas) {
  for (const idea of ideas) {
    const count = await rows(page).count();
    await page.getByLabel("An idea to ask about").selectOption(idea);
    await button(page, "Suggest one").press("Enter");
    await expect(rows(page)).toHaveCount(count + 1);
  }
}

async function paste(page, link) {
  await page.getByLabel("Or paste a question").fill(link);
  await page.keyboard.press("Enter");
}

/** Gives each answer, as states to pick or moves to make. */
async function answer(page, ...answers) {
  for (const keys of answers) {
    await page.locator(".question h2").click();
    await (page.page?.() ?? page).keyboard.type(keys);
    if (/^\d/.test(keys)) await button(page, "Check").press("Enter");
    await page.locator("[data-do=next]").press("Enter");
  }
}

test("a quiz is made from suggestions, the preview and a link, and what the teacher sees is right", async ({
  page,
  visitor,
}) => {
  await openEditor(page);
  await expect(page.locator("#blocked")).toHaveText("Add a question first.");
  await element(page).evaluate(({ game }) => game.call(game.turn().status.connections[0]));
  const position = await saveOf(page);
  await button(page, "Add this position").click();
  await suggest(page, "Two barks", "A safe flight", "A fair gamble");
  await paste(page, "See <https://example.org/dogs/learn.html?level=13&go>.");
  await expect(rows(page)).toHaveCount(5);
  await page.getByLabel("Your line for question 1").pressSequentially("<img src=x onerror=alert(1)> Look ");
  await expect(page.getByLabel("Your line for question 1")).toHaveValue(/Look $/);
  await page.reload();
  await expect(rows(page)).toHaveCount(5);

  const CODES = ["WA", "NT", "SA", "QLD", "NSW", "ACT", "VIC", "TAS"];
  const keys = (await answersOf(page).allInnerTexts()).map((text) => {
    const states = text.match(/[A-Z]{2,}/g).map((code) => CODES.indexOf(code) + 1);
    return /Fly|Call/.test(text) ? `${text.includes("Fly") ? "f" : "c"}${states.at(-1)}` : states.join("");
  });
  const student = await open(await visitor(), await linkOf(page).inputValue());
  expect(await saveOf(student)).toBe(position);
  await expect(student.locator(".own-line")).toHaveText("<img src=x onerror=alert(1)> Look");
  await answer(student, ...keys);
  await expect(student.locator("tfoot")).toContainText("100");
});

test("questions are moved, changed, replaced and removed by keyboard, and a removal can be undone", async ({
  page,
}) => {
  await openEditor(page, `quiz=${SAMPLE}`);
  await expect(answersOf(page).first()).toHaveText("Answer: NT and TAS");
  const [first, second, ...rest] = await answersOf(page).allInnerTexts();
  await button(page, "Move question 1 down").press("Enter");
  await expect(button(page, "Move question 2 down")).toBeFocused();
  await expect(answersOf(page)).toHaveText([second, first, ...rest]);
  await button(page, "Remove question 2").press("Enter");
  await expect(answersOf(page)).toHaveText([second, ...rest]);
  await button(page, "Undo").press("Enter");
  await button(page, "Replace question 2").press("Enter");
  await paste(page, "index.html?level=5");
  await expect(answersOf(page)).toHaveText([second, "Answer: NT, SA, QLD and TAS", ...rest]);
  await expect(page.getByLabel("Your line for question 2")).toHaveValue(/^Two barks/);

  await paste(page, "index.html?level=15");
  await page.getByLabel("What question 5 asks").selectOption("sure-win");
  await expect(rows(page).last()).toContainText("the player is dazed");
  await expect(page.locator("#blocked")).toContainText("Question 5");
  await expect(button(page, "Copy link")).toBeDisabled();
  for (const [link, cause] of [
    ["hello", "not a link"],
    [`?quiz=${SAMPLE.slice(0, -5)}`, "Question 4"],
    ["?save=fyd1-x&ask=dogs", "can't be read"],
  ]) {
    await paste(page, link);
    await expect(page.locator("#quiz-news")).toContainText(cause);
  }
  await page.reload();
  await expect(rows(page)).toHaveCount(5);
});

test("a quiz's link opens it for editing, and never overwrites the draft, which tabs share", async ({
  page,
  context,
}) => {
  await openEditor(page);
  await paste(page, `https://example.org/index.html?assignment=Week+9&villain=Al&quiz=${SAMPLE}&go`);
  await expect(titleOf(page)).toHaveValue("Week 9");
  await expect(rows(page)).toHaveCount(4);
  const other = await context.newPage();
  await openEditor(other, new URL(await linkOf(page).inputValue()).search.slice(1));
  await button(other, "Remove all").click();
  await openEditor(other);
  await expect(rows(other)).toHaveCount(4);
  await suggest(other, "A silence");
  await expect(rows(page)).toHaveCount(5);
});

test("the draft keeps its title, a pasted quiz keeps a typed one, and a repeat is pointed out", async ({
  page,
  context,
}) => {
  await openEditor(page);
  await titleOf(page).fill("Assignment 2");
  await paste(page, `index.html?assignment=Week+9&quiz=${SAMPLE}`);
  await expect(rows(page)).toHaveCount(4);
  await expect(titleOf(page)).toHaveValue("Assignment 2");
  const later = await context.newPage();
  await openEditor(later);
  await expect(titleOf(later)).toHaveValue("Assignment 2");
  await titleOf(later).fill("Week 10");
  await paste(later, `index.html?quiz=${SAMPLE}`);
  await expect(rows(page).nth(5)).toContainText("This repeats question 2.");
  await expect(titleOf(page)).toHaveValue("Week 10");
});

test("what is too long for a QR code or a link says so, and goes as the single file", async ({ page, context }) => {
  await openEditor(page);
  await suggest(page, ..."Two barks,A silence,A safe flight,A fair gamble,A sure win,".repeat(2).split(",", 10));
  await expect(page.locator("article .qr svg")).toHaveAttribute("viewBox", /^0 0 [67]\d /);
  for (const field of await rows(page).getByRole("textbox").all()) await field.fill("狗".repeat(140));
  await expect(page.locator("article .qr")).toContainText("too long for a QR code");
  await expect(page.locator("[data-takeaway=link]")).toContainText("Download single file");
  await expect(button(page, "Copy iframe snippet")).toBeDisabled();
  const file = await download(page, "Download single file");
  await context.setOffline(true);
  await open(page, pathToFileURL(file).href);
  await expect(page.locator(".own-line")).toHaveText("狗".repeat(140));
  await expectFit(page, "the longest line");
  await expectAccessible(page, "a question with a line");
});

test("a package reports the score, and shows no question where nothing is recorded", async ({ page, course }) => {
  await course.install(`quiz=${SAMPLE}`);
  await course.launch();
  await answer(page.frames()[1], "28", "3");
  expect(await course.record()).toMatchObject(graded("incomplete", "25"));
  await open(page, "/sco/index.html");
  await expect(page.locator(".start")).toBeVisible();
});

test("the class page shows how each question went, and adds a mistake to the next quiz", async ({ page, visitor }) => {
  const codes = [];
  for (const [name, answers] of Object.entries({ Ann: ["28", "12"], Bob: ["35", "12"], Cy: ["53"] })) {
    const student = await open(await visitor(), `/?quiz=${SAMPLE}&assignment=Quiz`);
    await answer(student, ...answers);
    codes.push(await handIn(student, name));
  }
  await page.goto("/class.html");
  await page.getByRole("textbox").fill(codes.join("\n"));
  await button(page, "Add").click();
  await expect(page.locator("#questions li")).toHaveText([
    /^1\. Where could the dogs be\? 33% right, 1 of 3.*SA and NSW \(2 students\)/,
    /100% right, 2 of 2Nobody got it wrong/,
  ]);
  await expectAccessible(page, "the class");
  await button(page, "Ask the room: question 1").click();
  await expect(page.locator(".question h2")).toHaveText("Where could the dogs be?");
  await page.keyboard.press("Escape");
  for (const news of ["Added as question 1", "question 1 of your quiz already"]) {
    await page.getByRole("button", { name: /^Add to my quiz/ }).press("Enter");
    await expect(page.locator(".added")).toContainText(news);
    await expect(page.locator(".added")).toBeFocused();
  }
  await page.getByRole("link", { name: "Open my quiz" }).click();
  await expect(answersOf(page)).toHaveText(["Answer: NT and TAS"]);
});

test("the worksheet has maps and no answers, and the key has them, in the students' language", async ({ page }) => {
  await page.addInitScript("print = () => {}");
  await openEditor(page, `quiz=${SAMPLE}&assignment=Week+3&lang=es`);
  await expect(rows(page)).toHaveCount(4);
  await page.setViewportSize({ width: 320, height: 568 });
  expect(await smallTargets(page.locator("#quiz :is(button, select, input, summary)"))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page, "the editor");
  for (const [name, answers] of Object.entries({ "Print the key": 4, "Print the worksheet": 0 })) {
    await page.emulateMedia({ media: "screen" });
    await button(page, name).click();
    await page.emulateMedia({ media: "print" });
    await expect(page.getByText(/^(Respuesta|Primera jugada):/).locator("visible=true")).toHaveCount(answers);
    await expect(page.getByRole("img")).toHaveCount(4);
    await expect(page.locator("#sheet")).toContainText("Two barks <b>&</b>");
  }
  await expect(page.locator("#sheet .answer")).toHaveCount(0);
  await expect(page.locator("#sheet .moves").first()).toContainText(/Vuela.*Llama/);
});
