// What every screen is held to.
import { expect } from "@playwright/test";
import axe from "axe-core";

/** Runs axe in both themes. They differ only in colour, so the dark one needs only the rules on colour. */
export async function expectAccessible(page, screen) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const [colorScheme, only] of Object.entries({
    light: {},
    dark: { runOnly: ["color-contrast", "link-in-text-block"] },
  })) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(
      (only) => window.axe.run({ resultTypes: ["violations"], ...only }),
      only,
    );
    const faults = violations.flatMap(({ nodes }) => nodes.map((node) => `${node.html} ${node.failureSummary}`));
    expect.soft(faults, `${screen}, ${colorScheme}`).toEqual([]);
  }
}

/** The visible controls that are under 44 px either way. */
export function smallTargets(controls) {
  return controls.evaluateAll((controls) =>
    controls
      .filter((control) => control.checkVisibility())
      .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
      .map((control) => control.outerHTML),
  );
}

/** The visible text that is under 12 px, outside drawings. */
export function smallText(page) {
  return page.locator(".game :not(svg, svg *, .unseen)").evaluateAll((parts) =>
    parts
      .filter((part) => part.checkVisibility() && part.childElementCount === 0 && part.textContent)
      .filter((part) => Number.parseFloat(getComputedStyle(part).fontSize) < 12)
      .map((part) => `${getComputedStyle(part).fontSize} ${part.outerHTML}`),
  );
}

/** Nothing scrolls or is cut off on phones, in frames or on laptops. It leaves the page at a laptop's size. */
export async function expectFit(page, screen, moreSizes = []) {
  for (const size of [...moreSizes, "320×568", "360×640", "800×500", "1070×640", "1200×640", "1366×768"]) {
    const [width, height] = size.split("×").map(Number);
    await page.setViewportSize({ width, height });
    expect.soft(await overflowing(page), `${screen} at ${size}`).toEqual([]);
  }
}

function overflowing(page) {
  const parts = page.locator("html, .table, .panel, .clue, .where, .tally");
  return parts.evaluateAll((parts) =>
    parts
      .filter(
        (part) =>
          part.scrollHeight > part.clientHeight + 1 ||
          (!part.matches(".table") && part.scrollWidth > part.clientWidth + 1),
      )
      .map((part) => part.className || part.tagName),
  );
}
