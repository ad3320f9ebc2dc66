// Setting an activity in three clicks, getting it into a room, and the lessons that go with it.
import readQr from "jsqr";
import "../../xtask/students.js";
import { lessonPages } from "../../xtask/lessons.js";
import { button, element, expect, expectAccessible, open, reload, test } from "./support.js";

const link = (page) => page.getByRole("textbox", { name: "Link", exact: true });

/** As a camera would: from its pixels. */
async function scanned(picture) {
  const pixels = await picture.page().evaluate(
    async (png) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
      const canvas = new OffscreenCanvas(300, 300).getContext("2d");
      const scale = 300 / image.height;
      canvas.drawImage(image, 150 - (image.width * scale) / 2, 0, image.width * scale, 300);
      return [...canvas.getImageData(0, 0, 300, 300).data];
    },
    (await picture.screenshot()).toString("base64"),
  );
  return readQr(Uint8ClampedArray.from(pixels), 300, 300, { inversionAttempts: "dontInvert" })?.data;
}

for (const [kind, query, shown] of [
  ["Hunts", "hunts=3&preset=careful&coach=after", "You have 3 hunts"],
  ["Puzzles", "puzzles=5", "Question 1 of 5"],
  ["Chapter", "chapter=2", "Question 1 of 4"],
]) {
  test(`${kind} go from the teachers' page to a phone by QR code`, async ({ page, baseURL }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await open(page, "/teach.html?assignment=Wk+3");
    await page.getByRole("radio", { name: new RegExp(`^${kind}`) }).check();
    await reload(page);
    const address = `${baseURL}/index.html?assignment=Wk+3&${query}&go`;
    await expect(link(page)).toHaveValue(address);
    expect(await scanned(page.locator("article .qr svg"))).toBe(address);
    await button(page, "Show on a projector").click();
    await expect(page.getByRole("dialog", { name: "Wk 3" })).toContainText(address);
    await expectAccessible(page, "the projector");
    const read = await scanned(page.locator("#room .qr svg"));
    await page.goBack();
    await expect(page.getByRole("dialog")).toBeHidden();
    await open(page, read);
    await expect(page.locator(".table")).toContainText(shown);
  });
}

test("a bad setting takes the code away, unless the chosen activity has no use for it", async ({ page }) => {
  await open(page, "/teach.html?hunts=99");
  await expect(button(page, "Show on a projector")).toBeDisabled();
  await expect(page.getByRole("img", { name: "QR code" })).toHaveCount(0);
  await page.getByRole("radio", { name: /^Puzzles/ }).check();
  await expect(page.getByRole("img", { name: "QR code" })).toHaveCount(1);
  await page.getByLabel("Number of puzzles").fill("");
  await expect(page.getByLabel("Number of puzzles")).toHaveAccessibleDescription(/1 to 20/);
});

for (const [name, anAnswer, live] of [
  ["deduction", "since there is no music", 4],
  ["probability", "7 × 6 = 42", 3],
  ["bot", "It wins 985", 0],
]) {
  test(`the ${name} lesson keeps its answers for the teacher, and its links lead somewhere`, async ({
    page,
    files,
  }) => {
    const answers = lessonPages(true)[`lesson-${name}-answers.html`].text;
    expect(answers).toContain(anAnswer);
    expect([...files].filter(([path, file]) => path.endsWith(".html") && file.includes(anAnswer))).toEqual([]);
    for (const address of ["/teach.html", `/lesson-${name}.html`]) {
      await page.goto(address);
      for (const href of await page.locator("body > * a[href]").evaluateAll((links) => links.map(({ href }) => href)))
        expect((await page.request.get(href)).ok(), href).toBe(true);
    }
    await expect(page.locator('[data-screen="question"]')).toHaveCount(live);
    await page.setViewportSize({ width: 320, height: 568 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expectAccessible(page, name);
    // The site under test has no answers, so they are shown in the students' page, which has the same frame.
    await page.locator("main").evaluate((main, answers) => (main.innerHTML = answers), answers);
    await expectAccessible(page, `${name}, with answers`);
  });
}

test("a lesson's questions are marked on screen, and print with their clues and the map", async ({ page }) => {
  await open(page, "/lesson-deduction.html");
  const first = element(page).first();
  await first.locator(".question h2").focus();
  await page.keyboard.type("2348");
  await button(first, "Check").click();
  await expect(first.locator(".question")).toHaveAttribute("data-answer", "right");
  await expect(page.getByText("Fly to the safe one")).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("Fly to the safe one")).toBeVisible();
  await expect(page.locator(".questions > details")).toHaveCSS("break-before", "page");
  await expect(page.getByText("pencil crosses")).toBeHidden();
  await expect(first).toBeHidden();
  await expect(page.getByRole("img", { name: "The map and its routes" })).toBeVisible();
  await expect(page.getByText("In WA: barking, no music.", { exact: true })).toBeVisible();
});
