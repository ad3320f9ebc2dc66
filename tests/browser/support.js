import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { STATES } from "../../www/geography.js";
import { host, siteFiles } from "../../xtask/static-host.js";

export { expect };
export const NAMES = STATES.map(({ name }) => name);
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** The player in WA, the dogs in NSW and Jarnaby in the ACT. */
export const HUNT = "/?seed=a&start=1,5,6&autostart";

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  files: ({}, use) => use(siteFiles()),
  headers: [{}, { option: true }],
  async baseURL({ files, headers }, use) {
    const site = await host(files, headers);
    await use(site.origin);
    site.close();
  },
  async context({ context }, use) {
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error()));
    await use(context);
    expect(errors).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const marker = (page, state) => page.locator(`[data-state="${state}"]`);
export const turnOf = (page) => page.locator("find-your-dogs").evaluate((element) => element.game.turn());
export const saveOf = (page) => page.locator("find-your-dogs").evaluate((element) => element.game.save());
export const moveName = (action, state) => `${action === "fly" ? "Fly to" : "Call into"} ${NAMES[state - 1]}`;

export async function open(page, address = HUNT) {
  await page.goto(address);
  await page.locator(".game:not([aria-busy])").first().waitFor();
  return page;
}

export async function reload(page) {
  await page.reload();
  await page.locator(".game:not([aria-busy])").first().waitFor();
}

/** Runs axe in both themes. */
export async function expectAccessible(page, screen) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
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

export function overflowing(page) {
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

/** Presses Tab until a control has the focus. */
export async function tabTo(control) {
  while (!(await control.evaluate((control) => control.matches(":focus")))) await control.page().keyboard.press("Tab");
}

/** Presses keys such as "f4c5". */
export const press = (page, keys) => page.keyboard.type(keys);

export const hostPage = (body) =>
  `<!doctype html><html lang="en"><title>Host</title><script type="module" src="/element.js"></script>${body}`;

/** Each way to end: the settings, the heading, and whom to chase with which move. */
export const ENDINGS = {
  won: ["", "Reunited!", "call", "dogs"],
  caught: ["", "Caught!", "fly", "jarnaby"],
  deported: ["", "Deported!", "call", "nobody"],
  "out-of-time": ["&move-limit=2", "Out of time!", "fly", "nobody"],
  quit: ["", "Farewell!", "fly", "nobody"],
};

/** The next move towards an ending, found by quitting a copy of the game to see the truth. */
export function nextMove(page, ending) {
  return page.locator("find-your-dogs").evaluate(({ game }, [, , action, whom]) => {
    if (game.turn().reveal) return null;
    const peek = (copy) => (copy.turn().reveal ? copy.turn() : copy.quit());
    const copy = () => game.constructor.load(game.save());
    const { status, reveal } = peek(copy());
    const empty = status.connections.filter((state) => state !== reveal.dogs && state !== reveal.jarnaby);
    const target = reveal[whom] ?? empty[0];
    if (status.connections.includes(target)) return [action, target];
    const leadsThere = (state) => {
      const ahead = copy();
      ahead.fly(state);
      return peek(ahead).status.connections.includes(target);
    };
    return ["fly", empty.find(leadsThere) ?? empty[0]];
  }, ENDINGS[ending]);
}

/** Plays to an ending through the handle, for tests of what it looks like. */
export async function reach(page, ending) {
  await open(page, HUNT + ENDINGS[ending][0]);
  const element = page.locator("find-your-dogs");
  if (ending === "quit") await element.evaluate(({ game }) => game.quit());
  for (let move = await nextMove(page, ending); move; move = await nextMove(page, ending)) {
    await element.evaluate(({ game }, [action, state]) => game[action](state), move);
  }
  expect((await turnOf(page)).status.phase).toBe(ending);
}

/** Plays the coach's moves through the handle: `count` of them, or to the end. */
export function playWell(page, count = 500) {
  return page.locator("find-your-dogs").evaluate(({ game }, count) => {
    // A copy with the coach on, so that the hunt itself isn't marked as assisted.
    const copy = new game.constructor({ ...game.settings(), coach: "always" });
    for (const { move } of game.log().slice(1)) copy[move.action](move.state);
    for (let made = 0; made < count && !copy.turn().reveal; made++) {
      const [{ action, state }] = copy.advice();
      for (const each of [copy, game]) each[action](state);
    }
  }, count);
}

export async function quit(page) {
  await button(page, "Quit").click();
  await button(page, "Yes, quit").click();
}

/** What a button on the teachers' page downloads, saved at a path. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}
