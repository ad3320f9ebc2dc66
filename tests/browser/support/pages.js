// A served site, and working any of its pages.
import { test as base, expect } from "@playwright/test";
import { host, siteFiles } from "../../../xtask/static-host.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** The player in WA, the dogs in NSW and Jarnaby in the ACT. */
export const HUNT = "/?seed=a&start=1,5,6&autostart";

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  builtFiles: [({}, use) => use(siteFiles()), { scope: "worker" }],
  files: ({ builtFiles }, use) => use(new Map([...builtFiles, ["/blank.html", "<!doctype html><title>Blank</title>"]])),
  headers: [{}, { option: true }],
  async baseURL({ files, headers }, use) {
    const site = await host(files, headers);
    await use(site.origin);
    site.close();
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  async uncaught({}, use) {
    const errors = [];
    await use(errors);
    expect(errors).toEqual([]);
  },
  async context({ context, uncaught }, use) {
    await use(context.on("weberror", (error) => uncaught.push(error.error())));
  },
  /** Opens a page in another browser, which shares no storage with the test's own. */
  async visitor({ browser, baseURL, uncaught }, use) {
    const pages = [];
    await use(async (options) => {
      pages.push(await browser.newPage({ baseURL, ...options }));
      return pages.at(-1).on("pageerror", (error) => uncaught.push(error));
    });
    await Promise.all(pages.map((page) => page.close()));
  },
});

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const said = (page) => page.getByRole("status");

export async function open(page, address = HUNT) {
  await page.goto(address);
  await page.locator(".game:not([aria-busy])").first().waitFor();
  return page;
}

export async function reload(page) {
  await page.reload();
  await page.locator(".game:not([aria-busy])").first().waitFor();
}

/** Presses Tab until a control has the focus. */
export async function tabTo(control) {
  while (!(await control.evaluate((control) => control.matches(":focus")))) await control.page().keyboard.press("Tab");
}

export function refuseStorage(page) {
  return page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Refused", "SecurityError");
    };
    for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, { get: refuse });
  });
}

/** Leaves no room in localStorage, until the key `filler` is removed. */
export function fillStorage(page) {
  return page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.filler ?? "") + "x".repeat(size));
      } catch {}
    }
  });
}

/** Stands for a tab that the browser has put to sleep, which hears nothing of what the others store. */
export function deafen(page) {
  return page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
}

/** What a button on the teachers' page downloads, saved at a path. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}
