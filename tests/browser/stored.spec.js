// What this release stores beside its codes, kept for later releases to open.
import { readFileSync } from "node:fs";
import { expect, jsonLines, test } from "./support.js";

for (const { what, address, localStorage, part, shows } of jsonLines(
  readFileSync("tests/samples/storage-v1.jsonl", "utf8"),
)) {
  test(`a stored sample opens: ${what}`, async ({ page }) => {
    await page.goto("/blank.html");
    await page.evaluate((stored) => Object.assign(window.localStorage, stored), localStorage);
    await page.goto(address);
    await expect
      .poll(() =>
        page
          .locator(part)
          .first()
          .evaluate((one) => one.outerHTML),
      )
      .toContain(shows);
  });
}
