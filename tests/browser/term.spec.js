// A lecturer's term: from the platform's files, to the right students, and back to the gradebook.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { handInHunts } from "../../xtask/students.js";
import { term, worksheet } from "../../xtask/term.js";
import { button, collected, download, expect, expectAccessible, printedBy, smallTargets, test } from "./support.js";

const openFiles = (page, files) => page.getByLabel("Open files").setInputFiles(files);
const termRows = (page) => page.locator("#term tbody tr");
const cellsOf = (csv) =>
  csv
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split(","));

test("200 students' four weeks reach the right rows, go back to Moodle, and open on another computer", async ({
  page,
  visitor,
}) => {
  const { students, roster, work } = term(200, 4);
  const marked = collected(students.flatMap(({ codes }) => codes).join("\n")).students;
  const scoreOf = (code) => marked.find((row) => row.code === code)?.score ?? "";
  // Fatima O'Brien goes by another name in a later chat.
  const nickname = handInHunts("Tima O'Brien", "assignment=Week 5&hunts=1");
  await page.goto("/class.html");
  await openFiles(page, [...work, roster]);
  await expect(page.locator("#term .summary")).toHaveText("200 students, 4 assignments.");

  // The second Wei Chen types no ID. This week's worksheet says whose folder is whose, but a chat can't.
  await expect(page.locator("#doubts li")).toHaveCount(2);
  await openFiles(page, worksheet(1, students, false));
  await expect(page.locator("#doubts li")).toHaveText([/^Wei Chen: .*Week 4.*\(000001\) has handed in Week 4 already/]);
  await button(page, "Wei Chen (000002): Wei Chen").click();
  await expect(page.locator("#doubts")).toBeHidden();
  const marks = await download(page, "Download CSV");
  const expected = students.map(({ name, id, codes }) => [name, id, ...codes.map((code) => String(scoreOf(code)))]);
  expect(cellsOf(readFileSync(marks, "utf8")).map((row) => row.slice(0, -1))).toEqual(expected);
  await page.getByText("Students with work missing").click();
  const away = students.filter(({ codes }) => !codes[2]);
  await expect(page.locator("#term [open] li").nth(2)).toContainText(
    new RegExp(`^Week 3 \\(${away.length}\\): .*${away[0].id}`),
  );

  const returned = await download(page, "Download Week 2 for Moodle");
  const grades = cellsOf(readFileSync(returned, "utf8")).map((row) => row[4]);
  expect(grades).toEqual(students.map(({ codes }) => (codes[1] ? String(scoreOf(codes[1]) / 5) : "")));
  await page.getByLabel("Assignment to show").selectOption("Week 2");
  await expect(page.locator("#scores .summary")).toContainText(`Week 2: ${grades.filter(Boolean).length} hand-ins`);
  const names = [marks, returned, await download(page, "Download workbook")].map((path) => basename(path));
  expect(names).toEqual(["Term marks.csv", "Week 2 for Moodle.csv", "Week 2.xlsx"]);

  await expect(page.getByText("in no file yet")).toBeVisible();
  const saved = await download(page, "Save the class");
  await expect(page.getByText("in no file yet")).toBeHidden();
  expect(printedBy("find-your-dogs", ["collect", "--csv", "--roster", saved])).toBe(readFileSync(marks, "utf8"));
  const other = await visitor();
  await other.goto("/class.html");
  await openFiles(other, saved);
  await expect(termRows(other)).toHaveCount(200);
  await expect(other.locator("#doubts, #unfiled").filter({ visible: true })).toHaveCount(0);
  await other.getByLabel("Paste whatever came back").fill(nickname);
  await other.getByRole("combobox", { name: "Someone else" }).focus();
  await other.getByRole("combobox", { name: "Someone else" }).selectOption("Fatima O'Brien (000008)");
  await button(other, "That one").click();
  await other.reload();
  await expect(termRows(other).filter({ hasText: "000008" }).locator("td").nth(4)).toHaveText("100");
});

test("the first attempt can count, and a removal can be undone from another tab", async ({ page, context }) => {
  const set = (week) => `assignment=Week ${week}&preset=careful&hunts=1`;
  const codes = [
    handInHunts("Ann", set(1), { hunts: 0 }),
    handInHunts("Ann", set(1), { seed: 1 }),
    handInHunts("Bo", set(2)),
  ];
  await page.goto("/class.html");
  await page.getByLabel("Paste whatever came back").fill(codes.join("\n"));
  await expect(termRows(page).locator("b")).toHaveText(["100", "100"]);
  await page.getByLabel("Attempt that counts").selectOption("The first");
  await expect(termRows(page).locator("b")).toHaveText(["0", "100"]);
  await button(page, "Remove: Ann").dblclick();
  await expect(page.locator("#students tbody th")).toHaveText(["Bo"]);
  const other = await context.newPage();
  await other.goto("/class.html");
  await other.getByText("Settled or removed").click();
  await button(other, "Undo: Ann").click();
  await expect(termRows(page).filter({ visible: true })).toHaveCount(2);
});

test("a dropped folder is read with its students' folders", async ({ page, context }) => {
  const folder = test.info().outputPath("Week 1");
  for (const [index, name] of ["Ann Lee_3", "Ann Lee_5"].entries()) {
    mkdirSync(join(folder, `${name}_assignsubmission_file`), { recursive: true });
    writeFileSync(
      join(folder, `${name}_assignsubmission_file/code.txt`),
      handInHunts("me", "hunts=1", { seed: index }),
    );
  }
  writeFileSync(join(folder, ".DS_Store"), "");
  await page.goto("/class.html");
  await page.locator("#steps").waitFor();
  const browser = await context.newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", {
      type,
      x: 50,
      y: 500,
      data: { items: [], files: [folder], dragOperationsMask: 1 },
    });
  await expect(page.locator("#students tbody th")).toHaveText(["Ann Lee 3", "Ann Lee 5"]);
  await expect(page.getByRole("status")).toHaveText("Found 2 codes.");
});

test("the term suits a phone, a laptop and A4, and axe finds nothing", async ({ page }) => {
  const { roster, work } = term(4, 12);
  await page.goto("/class.html");
  await openFiles(page, [roster, ...work]);
  await expect(termRows(page)).toHaveCount(4);
  for (const width of [320, 1366]) {
    await page.setViewportSize({ width, height: 640 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    expect(await smallTargets(page.locator("button, summary, select"))).toEqual([]);
    await expectAccessible(page, `the term at ${width}`);
  }
  // A4, less its margins.
  await page.setViewportSize({ width: 703, height: 1000 });
  for (const view of ["The whole term", "Week 4"]) {
    await page.emulateMedia({ media: "screen" });
    await page.getByLabel("Assignment to show").selectOption(view);
    await expect(page.locator(view === "Week 4" ? "#students" : "#term")).toBeVisible();
    await page.emulateMedia({ media: "print" });
    expect((await page.locator("table:visible").boundingBox()).width).toBeLessThanOrEqual(703);
  }
});
