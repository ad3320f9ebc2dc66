// The npm package, packed and installed outside the checkout.
import { execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { siteFiles } from "../../xtask/static-host.js";
import { test as base, button, expect, open, quit } from "./support.js";

/** It names every type that the release exported. */
const TYPED = `import init, { Game, initSync, type Turn } from "find-your-dogs";
import type { Action, Advice, BestPlay, Grade, Hint, Move, Names, Note, Odds, Options, Phase, Preset, Progress, Review,
  ReviewStep, Rules, Senses, Settings, State, StateLike, Status, TurnEvent } from "find-your-dogs";
import "find-your-dogs/element";
await init();
const turn: Turn = new Game({ preset: "careful", rules: { moveLimit: null }, start: "1,5,6" }).fly("QLD");
const barking: boolean = turn.status.location !== null && turn.status.barking;
const element = document.createElement("find-your-dogs");
element.addEventListener("turn", ({ detail }) => detail.status.moves === turn.status.moves && element.game?.quit());
// @ts-expect-error
new Game({ preset: "easy" });
// @ts-expect-error
import { Session } from "find-your-dogs";
`;

const BOTH_ENTRIES = `import "find-your-dogs/element";
import init, { Game } from "find-your-dogs";
await init();
document.title = new Game({ start: "1,5,6" }).fly("QLD").event;
`;

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async project({}, use) {
    const folder = mkdtempSync(join(tmpdir(), "dogs-"));
    const run = (line) => execSync(line, { cwd: folder, encoding: "utf8", stdio: "pipe" });
    const write = (name, text) => writeFileSync(join(folder, name), text);
    write("package.json", '{ "type": "module" }');
    run(`npm install --offline --no-audit ./${run(`npm pack "${resolve("dist")}"`).trim()}`);
    await use({ folder, run, write });
    rmSync(folder, { recursive: true });
  },
});

/** Plays with a feature that loads late, and returns how many engines the page started. */
async function enginesStarted(page, address) {
  await page.addInitScript(() => {
    window.engines = 0;
    for (const name of ["instantiate", "instantiateStreaming"]) {
      const start = WebAssembly[name];
      WebAssembly[name] = (...values) => ++window.engines && start(...values);
    }
  });
  await open(page, address);
  await button(page, "Play").click();
  await quit(page);
  await expect(page.locator("#scene-quit")).toBeAttached();
  return page.evaluate(() => window.engines);
}

test("the package's README runs in Node and in a page, and it is typed", async ({ page, files, project }) => {
  const readme = readFileSync(join(project.folder, "node_modules/find-your-dogs/README.md"), "utf8");
  const [script, markup] = [...readme.matchAll(/```\w+\n(.*?)```/gs)].map(([, code]) => code);
  project.write("main.js", `import "find-your-dogs/element";\n${script}`);
  expect(project.run("node main.js")).toMatch(/^You land in Queensland/);
  project.write("typed.ts", TYPED);
  const tsc = resolve("node_modules/.bin/tsc");
  expect(project.run(`"${tsc}" --strict --noEmit --module nodenext --target es2022 typed.ts`)).toBe("");

  for (const [path, file] of siteFiles(project.folder, "/app/")) files.set(path, file);
  const handle = 'import init from "./node_modules/find-your-dogs/find_your_dogs.js"; await init();';
  files.set("/app/index.html", `<!doctype html><title>App</title>${markup}<script type="module">${handle}</script>`);
  expect(await enginesStarted(page, "/app/")).toBe(1);
});

for (const [version, name] of [
  [7, "vite7"],
  [8, "vite"],
]) {
  test(`Vite ${version} serves and builds it with no configuration`, async ({ page, context, files, project }) => {
    project.write("main.js", BOTH_ENTRIES);
    project.write(
      "index.html",
      '<!doctype html><find-your-dogs></find-your-dogs><script type="module" src="/main.js"></script>',
    );
    const vite = await import(name);
    const settings = { root: project.folder, logLevel: "error" };
    const server = await vite.createServer(settings);
    try {
      // Vite's own choice of port could be another test's.
      await new Promise((listening) => server.httpServer.listen(0, "127.0.0.1", listening));
      expect(await enginesStarted(page, `http://127.0.0.1:${server.httpServer.address().port}/`)).toBe(1);
      await expect(page).toHaveTitle("flew");
    } finally {
      await page.close();
      await server.close();
    }

    await vite.build(settings);
    for (const [path, file] of siteFiles(join(project.folder, "dist"))) files.set(path, file);
    expect(await enginesStarted(await context.newPage(), "/")).toBe(1);
  });
}
