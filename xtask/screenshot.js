// Takes the README's picture from the release site.
import { chromium } from "@playwright/test";
import { host, launchOptions, siteFiles } from "./static-host.js";

const site = await host(siteFiles());
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1280, height: 760 }, reducedMotion: "reduce" });
await page.goto(`${site.origin}/?seed=a&start=1,5,6&autostart`);
await page.locator(".game:not([aria-busy])").waitFor();
await page.keyboard.type("f2f3f7c5f8f4");
await page.screenshot({ path: "docs/screenshot.png" });
await browser.close();
site.close();
