// Takes the pictures of the README and of link previews from the release site, and draws the icons.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { host, launchOptions, siteFiles } from "./static-host.js";
import { chatLog } from "./students.js";

/** Each picture's address, and the buttons and keys that lead to it. @type {Record<string, [string, string[], string]>} */
const PICTURES = {
  "find-your-dogs": ["?seed=a&start=1,5,6", ["Play"], "f2f3f7c5f8f4"],
  school: ["learn.html?level=9", [], "28"],
  class: ["class.html", [], ""],
  workshop: ["workshop.html", ["Run"], ""],
  battleships: ["battleships/?seed=a", ["Play", "Ready", ..."E5 C3 C1 D1 E1 G7 D6 D5 D7 D8 H2 B6".split(" ")], ""],
  ark: ["ark/", [], ""],
  escape: ["escape/?seed=a", ["Play"], ""],
};

const site = await host(siteFiles());
const browser = await chromium.launch(launchOptions);
for (const [name, [address, buttons, keys]] of Object.entries(PICTURES)) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 760 }, reducedMotion: "reduce" });
  await page.addInitScript("Element.prototype.requestPointerLock = () => Promise.reject()");
  await page.goto(`${site.origin}/${address}`);
  for (const name of buttons) await page.getByRole("button", { name, exact: true }).dispatchEvent("click");
  await page.waitForLoadState("networkidle");
  await page.keyboard.type(keys);
  if (name === "class") {
    await page.getByRole("textbox").fill(chatLog(28));
    await page.getByText("Download workbook").waitFor();
    await page
      .getByRole("heading", { name: "Scores" })
      .evaluate((it) => scrollBy(0, it.getBoundingClientRect().y - 24));
  }
  if (name === "workshop") await page.getByText("Done.").waitFor();
  await page.waitForTimeout(3000);
  await page.screenshot({ path: `docs/pictures/${name}.jpg`, quality: 85 });
  await page.close();
}

const poster = await browser.newPage({ viewport: { width: 1200, height: 630 }, reducedMotion: "reduce" });
await poster.goto(site.origin);
await poster.locator(".game:not([aria-busy])").waitFor();
await poster.screenshot({ path: "docs/pictures/poster.jpg", quality: 85 });

// A phone may cut an icon to a circle of four fifths of its width.
const icon = `<svg viewBox="-26 -24 152 152" style="position: fixed; inset: 0; background: #14586a; stroke: #1f2a36; stroke-width: 2; stroke-linejoin: round; stroke-linecap: round">
  <circle cx="50" cy="52" r="58" fill="#f6c445"/><use href="#bistol"/></svg>`;
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(readFileSync("common/www/art.svg", "utf8") + icon);
  await page.screenshot({ path: `docs/pictures/icon-${size}.png` });
}
await browser.close();
site.close();
