// Presses that must count, and what the room remembers in words.
import { button, escapeByList, expect, HOME, open, reload, said, test } from "./support.js";

const quickly = (control) => control.dispatchEvent("click");

async function playUntil(page, wanted) {
  for await (const screen of escapeByList(await open(page, HOME), quickly)) if (screen === wanted) return;
}

async function inList(page, ...names) {
  await open(page, HOME);
  for (const name of ["Play without 3D", ...names]) await button(page, name).click();
}

test("four quick presses turn a chair four times, and the window says how each faces", async ({ page }) => {
  await playUntil(page, "things");
  const directions = "north,north-east,east,south-east,south,south-west,west,north-west".split(",");
  const facing = async () =>
    directions.indexOf(/red[a-z ]*? ((?:north|south|east|west)[a-z-]*)/.exec(await said(page).textContent())[1]);
  const before = await facing();
  await page.getByRole("button", { name: /^Turn the red/ }).click({ clickCount: 4 });
  for (const name of ["Back", "The window"]) await quickly(button(page, name));
  expect(await facing()).toBe((before + 4) % 8);
});

test("Set counts twice, and Enter sets the dial after a click on it", async ({ page }) => {
  await playUntil(page, "dial");
  await button(page, "Set").dblclick();
  await expect(said(page)).toHaveText("Set: 0, 0");
  await button(page, "Clear").click();
  await button(page, "Dial up").click();
  await page.keyboard.press("Enter");
  await expect(said(page)).toHaveText("Set: 1");
});

test("Backspace takes back one digit, and a reload keeps the rest, the clues and the hints", async ({ page }) => {
  await inList(page, "The whiteboard", "Read the whiteboard");
  const clue = await said(page).textContent();
  await quickly(button(page, "Hint"));
  const hint = await said(page).textContent();
  for (const name of ["Back", "Back", "The desks", "Use the computer"]) await quickly(button(page, name));
  await page.keyboard.type("123");
  await page.keyboard.press("Backspace");
  await expect(said(page)).toHaveText("Erased. Typed so far: 1 2.");
  await reload(page);
  await page.locator("[data-do=resume]:visible").click();
  for (const note of [clue, hint]) await expect(page.locator(".recent")).toContainText(note);
});

test("once a hinted cube is found, Hint names another before it offers the answer", async ({ page }) => {
  await inList(page);
  for (const _ of ["nudge", "method"]) await quickly(button(page, "Hint"));
  const first = await said(page).textContent();
  expect(first).toMatch(/^Look for a cube under the .*high table/);
  for (const name of ["The high tables", "Crouch"]) await quickly(button(page, name));
  await quickly(page.getByRole("button", { name: /^Take/ }).first());
  await quickly(button(page, "Hint"));
  await expect(said(page)).toHaveText(/^Look for a cube/);
  await expect(said(page)).not.toHaveText(first);
  const further = await said(page).textContent();
  await reload(page);
  for (const name of ["Resume", "Hint"]) await quickly(button(page, name));
  await expect(page.getByRole("dialog", { name: "Show the answer?" })).toBeVisible();
  await quickly(button(page, "Last hint again"));
  await expect(said(page)).toHaveText(further);
});

test("P and Escape pause and resume, on any keyboard", async ({ page }) => {
  await inList(page);
  const onDvorak = () => page.locator(".game").dispatchEvent("keydown", { key: "p", code: "KeyR" });
  for (const press of [() => page.keyboard.press("p"), () => page.keyboard.press("Escape"), onDvorak]) {
    await press();
    await expect(button(page, "The desks")).toBeHidden();
    await press();
    await expect(button(page, "The desks")).toBeVisible();
  }
});

test("the controls fit a window of 740 × 280", async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 280 });
  for await (const screen of escapeByList(await open(page, HOME), quickly)) {
    const bottoms = await page
      .locator("button:visible")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().bottom));
    expect(Math.max(...bottoms), screen).toBeLessThanOrEqual(280);
  }
});
