// Working the bot workshop.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button } from "./pages.js";

export const trouble = (page) => page.locator("#trouble");
export const headline = (page) => page.locator("#report h2");
export const starter = (ending) => readFileSync(`examples/starter_bot.${ending}`, "utf8");

export async function openBot(page, name, code) {
  if (!page.url().includes("workshop")) await page.goto("/workshop.html");
  await page.getByLabel("Open a bot").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(code) });
  await expect(page.locator("#notice")).toContainText(name);
}

export async function run(page, name = "Run") {
  await button(page, name).click();
  await expect(button(page, "Run")).toBeEnabled({ timeout: 60_000 });
}

/** That the report shows what `mark` printed as JSON. */
export async function expectFigures(page, marked, name) {
  await expect(headline(page), name).toHaveText(`Your bot won ${marked.wins} of 1,000`);
  await expect(page.locator("#score .bot"), name).toContainText(marked.score.toFixed(1));
  await expect(page.locator("#mistakes b"), name).toHaveText(
    marked.mistakes.map((it) => `${it.title}: ${it.count.toLocaleString("en")}`),
  );
}
