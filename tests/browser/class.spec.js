// The class page.
import { readFileSync } from "node:fs";
import { chatLog, handInAnswers, handInHunts } from "../../xtask/students.js";
import {
  button,
  download,
  expect,
  expectAccessible,
  fillStorage,
  printedBy,
  smallTargets,
  test,
  verdict,
} from "./support.js";

const SET = "assignment=Week 3&preset=careful&hunts=3&coach=after";
const box = (page) => page.getByLabel("Paste whatever came back");
const names = (page) => page.locator("#students tbody th");
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function paste(page, text) {
  if (!page.url().includes("class.html")) await page.goto("/class.html");
  await box(page).fill(text);
}

test("a chat, a quoted mail and a dropped file make one class, as the command line has it", async ({ page }) => {
  const mail = `> ${handInHunts("=李明<b>", SET, { seed: 50 }).replace(/.{30}/g, "$&\r\n> ")}`;
  const form = `Time,Code\n9:41,"${handInHunts("Zoë", SET, { seed: 51, slips: 0.3 })}"`;
  await paste(page, chatLog(3));
  await page.getByLabel("Open files").setInputFiles([file("mail.eml", mail), file("photo.png", "PNG")]);
  await expect(page.getByRole("status")).toContainText("photo.png: No hand-in code was found");
  await page.evaluate((form) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([form], "form.csv"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, form);
  await expect(names(page)).toHaveText(["=李明<b>", "Student 1", "Student 2", "Student 3", "Zoë"]);
  const csv = readFileSync(await download(page, "Download CSV"), "utf8");
  expect(csv).toBe(printedBy("find-your-dogs", ["collect", "--csv", "-"], [chatLog(3), mail, form].join("\n")));
});

test("the table sorts, the chart counts everyone, and a name opens that student's review", async ({ page }) => {
  await paste(page, chatLog(7));
  for (const _ of ["up", "down"]) await button(page, "Score").click();
  await expect(page.getByRole("columnheader", { name: "Score" })).toHaveAttribute("aria-sort", "descending");
  const scores = (await page.locator("#students td b").allInnerTexts()).map(Number);
  expect(scores).toEqual([...scores].sort((a, b) => b - a));
  expect(scores[0]).toBeGreaterThan(scores[6]);
  const bars = await page.locator(".histogram b").allInnerTexts();
  expect(bars.reduce((sum, count) => sum + Number(count), 0)).toBe(7);

  await names(page).last().getByRole("button").click();
  await expect(page.locator("#viewer-title")).toContainText(`: ${scores[6]}`);
  const tab = page.getByRole("button", { name: /^Hunt 3/ });
  await tab.click();
  await expect(page.locator(".review .total")).toHaveText(`Score ${(await tab.innerText()).split(" ").at(-1)}`);
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.getByRole("button", { name: "Ask the room: Ruled-out call" }).click();
  await expect(verdict(page)).toHaveText("Where could the dogs be?");
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["find-your-dogs:class:2"]);
});

test("a student's answer to a question shows as it was marked", async ({ page }) => {
  await paste(page, handInAnswers("Ann", "chapter=2", ["2,3,4,8", "2"]));
  await button(page, "Ann").click();
  await expect(verdict(page)).toHaveText("Not quite.");
  await expect(page.getByRole("button", { name: /^Question 2/ })).toHaveAttribute("aria-pressed", "true");
});

test("whatever is doubtful is pointed out, and keeps its row", async ({ page }) => {
  const ann = handInHunts("Ann", SET);
  const codes = [ann, ann, handInHunts("Bo", SET), handInHunts("ann", SET, { seed: 2, hunts: 1 })];
  await paste(
    page,
    [...codes, handInHunts("Cy", "assignment=Week 3&hunts=1"), handInHunts("Di", SET).slice(0, -9)].join("\n"),
  );
  await expect(names(page)).toHaveCount(4);
  await expect(page.locator("#concerns summary")).toHaveText([
    "Codes that can't be marked (1)",
    "The same moves from two students (2)",
    "More than one attempt (2)",
    "Other settings (1)",
    "Unfinished (1)",
    "Repeated codes (1)",
  ]);
  await expect(page.locator("#concerns li").first()).toContainText("Di (the pasted text, line 6)");
});

test("two weeks' work can be seen apart", async ({ page }) => {
  await paste(page, `${chatLog(2)} ${handInHunts("Zoë", SET.replace("Week 3", "Week 4"), { seed: 9 })}`);
  await expect(page.locator("#term tbody tr")).toHaveText([/^Student 1100–100/, /^Student 2\d+–/, /^Zoë–100100/]);
  await expect(page.locator("#concerns, #scores, #mistakes").filter({ visible: true })).toHaveCount(0);
  await page.getByLabel("Assignment to show").selectOption("Week 4");
  await expect(names(page)).toHaveText(["Zoë"]);
  await expect(page.locator("#concerns")).toBeHidden();
  expect(readFileSync(await download(page, "Download CSV"), "utf8")).not.toContain("Week 3");
});

test("a reload and a second tab lose nothing, and clearing asks first", async ({ page, context }) => {
  await paste(page, chatLog(2));
  await expect(names(page)).toHaveCount(2);
  const other = await context.newPage();
  await paste(other, handInHunts("Zoë", SET, { seed: 9 }));
  await expect(names(page)).toHaveCount(3);
  await page.reload();
  await button(page, "Clear the class").click();
  await button(page, "Keep them").click();
  await expect(names(page)).toHaveCount(3);
  await button(page, "Clear the class").click();
  await button(page, "Yes, clear").click();
  for (const tab of [page, other]) await expect(names(tab)).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("a failed save is said, and input past a limit or with no code changes nothing", async ({ page }) => {
  await page.goto("/class.html");
  await fillStorage(page);
  await paste(page, chatLog(2));
  await expect(page.getByText("won't store the class")).toBeVisible();
  const damaged = Array.from({ length: 9999 }, (_, number) => `fydh1-${String(number).padStart(16, "0")}`);
  const tooMuch = [file("big.txt", " ".repeat(20_000_001)), file("many.txt", damaged.join(" "))];
  await page.getByLabel("Open files").setInputFiles(tooMuch);
  await expect(page.getByRole("status")).toContainText(/big.txt is too large.*many.txt would make more than 10,000/);
  await box(page).fill("Good morning");
  await button(page, "Add").click();
  await expect(page.getByRole("status")).toContainText("No hand-in code was found");
  await expect(box(page)).toHaveValue("Good morning");
  await expect(names(page)).toHaveCount(2);
});

test("it suits a narrow phone and a laptop, and axe finds nothing", async ({ page }) => {
  await paste(page, `${chatLog(5)} ${chatLog(1)} fydh1-aaaaaaaaaaaaaaaa`);
  await expect(names(page)).toHaveCount(5);
  for (const width of [320, 1366]) {
    await page.setViewportSize({ width, height: 640 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    expect(await smallTargets(page.locator("button, summary, input"))).toEqual([]);
    await expectAccessible(page, `the class at ${width}`);
  }
});
