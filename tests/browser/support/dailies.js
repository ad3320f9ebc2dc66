// Playing the dailies.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { playWell, press } from "./hunts.js";
import { button, open } from "./pages.js";

/** Each day's position, and the keys that solve it. */
export const PINNED = Object.fromEntries(
  readFileSync("tests/samples/daily-puzzles.txt", "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(" "))
    .map(([day, save, answer]) => [day, { save, keys: answer.replaceAll(",", "") }]),
);

export const setDay = (page, day) => page.clock.setFixedTime(new Date(`${day}T12:00`));

/** Wins the day's hunt and its puzzle, and ends on the start screen. */
export async function winBoth(page, day, folder = "/") {
  await setDay(page, day);
  await open(page, `${folder}?daily`);
  await playWell(page);
  await open(page, `${folder}learn.html?daily`);
  await press(page, PINNED[day].keys);
  await expect(page.locator(".question h2")).toHaveText("Good call!");
  await button(page, "Home").click();
  await page.locator(".start").waitFor();
}
