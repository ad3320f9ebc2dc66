// The npm package, packed and installed outside the checkout.
import { execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { siteFiles } from "../../xtask/static-host.js";
import { button, expect, open, quit, test } from "./support.js";

const TYPED = `import init, { Game, type Turn } from "find-your-dogs";
import "find-your-dogs/element";
await init();
const turn: Turn = new Game({ preset: "careful" }).fly("QLD");
const element = document.createElement("find-your-dogs");
element.addEventListener("turn", ({ detail }) => detail.status.moves === turn.status.moves && element.game?.quit());
// @ts-expect-error
new Game({ preset: "easy" });
`;

test("the package's README runs in Node and in a page, and it is typed", async ({ page, files }) => {
  const project = mkdtempSync(join(tmpdir(), "dogs-"));
  const run = (line) => execSync(line, { cwd: project, encoding: "utf8", stdio: "pipe" });
  try {
    writeFileSync(join(project, "package.json"), '{ "type": "module" }');
    run(`npm install --offline --no-audit ./${run(`npm pack "${resolve("dist")}"`).trim()}`);
    const readme = readFileSync(join(project, "node_modules/find-your-dogs/README.md"), "utf8");
    const [script, markup] = [...readme.matchAll(/```\w+\n(.*?)```/gs)].map(([, code]) => code);

    writeFileSync(join(project, "main.js"), script);
    expect(run("node main.js")).toMatch(/^You land in Queensland/);
    writeFileSync(join(project, "typed.ts"), TYPED);
    expect(
      run(`"${resolve("node_modules/.bin/tsc")}" --strict --noEmit --module nodenext --target es2022 typed.ts`),
    ).toBe("");

    for (const [path, file] of siteFiles(project, "/app/")) files.set(path, file);
    files.set("/app/index.html", `<!doctype html><title>App</title>${markup}`);
  } finally {
    rmSync(project, { recursive: true });
  }
  await open(page, "/app/");
  await button(page, "Play").click();
  await quit(page);
  await expect(page.locator("#scene-quit")).toBeAttached();
});
