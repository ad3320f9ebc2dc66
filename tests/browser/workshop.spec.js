// The bot workshop.
import { readFileSync } from "node:fs";
import { expectFigures, headline, openBot, run, starter, trouble } from "./support/workshop.js";
import {
  button,
  deafen,
  download,
  expect,
  expectAccessible,
  fillStorage,
  printedBy,
  smallTargets,
  test,
} from "./support.js";

const editor = (page) => page.getByRole("textbox", { name: "Your bot" });

for (const [language, runner] of [
  ["Python", "python3"],
  ["JavaScript", "node"],
]) {
  test(`the ${language} file gives the figures that the terminal does, and needs no other origin`, async ({
    page,
    context,
    baseURL,
  }) => {
    const requests = [];
    context.on("request", (request) => requests.push(request.url()));
    await page.goto("/workshop.html?seed=week-3&preset=careful&code=print(1)");
    await page.getByLabel(language).check();
    expect(requests.join()).not.toMatch(/pyodide|quickjs/);
    await run(page);
    const flags = (await page.locator("#command").innerText()).split(" ").slice(1, -2);
    const marked = JSON.parse(
      printedBy("find-your-dogs", ["mark", "--json", ...flags.slice(1), runner, await download(page, "Download")]),
    );
    await expectFigures(page, marked);
    expect(requests.filter((url) => !url.startsWith(baseURL))).toEqual([]);
  });
}

test("the lesson's answer climbs the goals, from a host that knows no media types", async ({ page, context }) => {
  await context.route(/\.(wasm|zip|json|py)\?/, async (route) =>
    route.fulfill({ body: await (await route.fetch()).body(), contentType: "application/octet-stream" }),
  );
  await page.goto("/workshop.html");
  await run(page);
  await expect(headline(page)).toContainText("101 of 1,000");
  await expect(page.locator(".reached")).toHaveText([/Beat random play/]);
  const [, answer] = /```python\n(.*?)```/s.exec(readFileSync("docs/lessons/bot.md", "utf8"));
  await openBot(page, "mine.py", starter("py").replace("random.seed(", `${answer}\nrandom.seed(`));
  await run(page);
  await expect(headline(page)).toContainText("985 of 1,000");
  await expect(page.locator(".reached")).toHaveCount(3);
});

test("a mistake is watched with what the bot printed, and its hunt runs again after an edit", async ({ page }) => {
  const talkative = (words) =>
    starter("js").replace("  return `", `  console.error("${words}", status.moves);\n  return \``);
  await openBot(page, "bot.js", talkative("<b>moves</b>"));
  await run(page);
  await button(page, "Watch ruled-out call").click();
  await expect(page.locator(".review .played")).toContainText("Ruled-out call");
  const move = Number(/\d+/.exec(await page.locator(".review h2").first().innerText()));
  await expect(page.locator("#watch > pre")).toHaveText(`<b>moves</b> ${move - 1}`);
  const seedOf = () => page.locator("find-your-dogs").evaluate(({ game }) => game.settings().seed);
  const seed = await seedOf();

  await openBot(page, "bot.js", talkative("again"));
  await run(page, "Replay this hunt with my code");
  await expect(page.locator("#watch > pre")).toHaveText("again 0");
  await button(page, "Next move").click();
  await expect(page.locator("#watch > pre")).toHaveText("again 1");
  expect(await seedOf()).toBe(seed);
  await page.goBack();
  await expect(headline(page)).toBeVisible();
});

const BAD_BOTS = {
  py: [
    ["x = 1\ndef f(:", /^Line 2: SyntaxError/],
    ["import sys\ninput()\nprint('so far', file=sys.stderr)\n1 / 0", /^Line 4: ZeroDivisionError.*so far/s],
    ["input()\nprint('thinking')\ninput()", /not an answer.*"thinking".*file=sys.stderr/s],
    ["while True: print('x' * 99)", /not an answer/],
    ["hoard = []\nwhile True: hoard.append([0] * 10**6)", /^Line 2: MemoryError.*512 MB/s],
    [
      "import sys\ninput(); print('quit'); input()\nwhile True: print('x', file=sys.stderr)",
      /^Line 3: Your bot never answered/,
    ],
  ],
  js: [
    ["async function main() {\n  null.x;\n}\nmain();", /^Line 2: TypeError/],
    [
      "import 'node:readline';\nasync function main() {\n  null.x;\n}\nif (true) main();\nlet after;",
      /^Line 3: TypeError/,
    ],
    [
      "if (require.main === module)\n  require('readline').createInterface(process.stdin).question('', (line) => structuredClone(line).x.y);",
      /^Line 2: TypeError: cannot read property 'y'/,
    ],
    ["import os from 'node:os';", /no module "node:os"/],
    ["process.stdin.on('data', () => console.log({ a: 1 }));", /not an answer.*console.error/s],
    ["const hoard = [];\nfor (;;) hoard.push(new Array(1e6).fill(0));", /out of memory/],
    ["const hoard = [];\nfor (;;) hoard.push({ a: [hoard.length] });", /out of memory|never answered/],
  ],
};

for (const [ending, bots] of Object.entries(BAD_BOTS)) {
  test(`each fault in a .${ending} file is explained, and costs neither the page nor the code`, async ({ page }) => {
    test.slow();
    for (const [code, explanation] of bots) {
      await openBot(page, `bot.${ending}`, code);
      await run(page);
      await expect(trouble(page)).toHaveText(explanation);
    }
    await page.reload();
    await expect(editor(page)).toContainText(bots.at(-1)[0].split("\n")[0]);
  });
}

test("Stop ends a bot that refuses to be interrupted, and the next run is whole", async ({ page }) => {
  const stubborn =
    "if turn['reveal'] and turn['status']['moves'] == 9:\n        import time; time.sleep(600)\n    if turn[\"event\"]";
  await openBot(page, "bot.py", starter("py").replace('if turn["event"]', stubborn));
  await button(page, "Run").click();
  await expect(page.locator("#status")).toContainText("Playing", { timeout: 60_000 });
  await button(page, "Stop").click();
  await expect(page.locator("#status")).toContainText("Stopped.");
  await button(page, "Starter").click();
  await run(page);
  await expect(headline(page)).toContainText("101 of 1,000");
});

test("a download that fails is explained, shows progress, and can be stopped and tried again", async ({
  page,
  files,
}) => {
  const [path, file] = [...files].find(([path]) => path.endsWith("quickjs.wasm"));
  files.delete(path);
  await openBot(page, "bot.js", starter("js"));
  await run(page);
  await expect(page.locator("#status")).toContainText(/can't be loaded.*HTTP 404/);
  files.set(path, file);
  const held = new Promise((hold) => page.route("**/quickjs.wasm*", hold));
  await button(page, "Run").click();
  await expect(page.locator("#status")).toContainText("Downloading JavaScript");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Stop").click();
  await (await held).continue();
  await run(page);
  await expect(headline(page)).toContainText("105 of 1,000");
});

test("code is saved as it is typed, and a tab that was asleep can't write over it", async ({ page, context }) => {
  const old = await context.newPage();
  await deafen(old);
  for (const tab of [old, page]) await tab.goto("/workshop.html");
  await editor(page).press("Control+Home");
  await page.keyboard.type("# newer\n");
  await editor(old).press("x");
  await expect(old.locator("#notice")).toContainText("from another tab");
  await expect(editor(old)).toContainText("# newer");
  await page.reload();
  expect(readFileSync(await download(page, "Download"), "utf8")).toBe(`# newer\n${starter("py")}`);
});

test("a file that is opened can be undone, a wrong one changes nothing, and a failed save is said", async ({
  page,
}) => {
  await openBot(page, "Zoë.PY", "\ufeffprint('é')\r\n");
  expect(readFileSync(await download(page, "Download"), "utf8")).toBe("print('é')\n");
  await button(page, "Undo").click();
  for (const [name, code, cause] of [
    ["Bot.java", "", "not a .py or a .js"],
    ["big.py", "#".repeat(200_001), "limit is 200 KB"],
    ["western.py", Buffer.from("# Zoë", "latin1"), "UTF-8"],
    ["wide.py", "p\0r\0", "UTF-8"],
  ]) {
    await openBot(page, name, code);
    await expect(page.locator("#notice")).toContainText(cause);
  }
  await expect(editor(page)).toContainText("A bot to start from");
  await fillStorage(page);
  await editor(page).press("x");
  await expect(page.getByText("won't store your code")).toBeVisible();
});

test("the last few versions that were replaced outlast a reload, in each tab", async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto("/workshop.html");
  for (const version of [1, 2, 3, 4, 5, 6]) await openBot(page, `${version}.py`, `print("<b>${version}")`);
  for (const _twice of [1, 2]) await button(page, "Starter").click();
  await page.reload();
  const versions = (tab) => tab.locator("#earlier code");
  const lines = (...numbers) => numbers.map((number) => `print("<b>${number}")`);
  await expect(versions(other)).toHaveText(lines(6, 5, 4, 3, 2));
  await editor(page).fill('print("<b>7")');
  await page.getByText("Earlier versions").click();
  await button(page, "Restore").last().click();
  await expect(editor(page)).toHaveText(lines(2));
  await expect(versions(page)).toHaveText(lines(7, 6, 5, 4, 3));
  await page.getByLabel("JavaScript").check();
  await expect(page.getByText("Earlier versions")).toBeHidden();
});

test.describe("under a policy that forbids inline scripts and styles", () => {
  test.use({ headers: { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" } });
  test("the code lies beside its line numbers, both languages run, and Java's starter is offered", async ({ page }) => {
    await page.goto("/workshop.html");
    await expect(page.locator(".cm-line").first()).toBeInViewport();
    await expect(page.locator(".cm-scroller").first()).toHaveCSS("display", "flex");
    for (const [language, wins] of Object.entries({ Python: 101, JavaScript: 105 })) {
      await page.getByLabel(language).check();
      await run(page);
      await expect(headline(page)).toContainText(`${wins} of 1,000`);
    }
    const [file] = await Promise.all([page.waitForEvent("download"), page.getByText("the Java starter").click()]);
    expect(readFileSync(await file.path(), "utf8")).toBe(readFileSync("examples/StarterBot.java", "utf8"));
  });
});

test("a bad setting is explained, and runs nothing", async ({ page }) => {
  await page.goto("/workshop.html?preset=easy");
  await button(page, "Run").click();
  await expect(page.getByLabel("Seed")).toHaveAccessibleDescription(/preset: Expected one of/);
  await expect(page.getByLabel("Seed")).toBeFocused();
});

test("it suits a narrow phone and a laptop, and axe finds nothing", async ({ page }) => {
  await openBot(page, "bot.js", "// An earlier version");
  await openBot(page, "starter.js", starter("js"));
  await page.getByText("Earlier versions").click();
  await run(page);
  for (const width of [320, 1366]) {
    await page.setViewportSize({ width, height: 640 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    expect(await smallTargets(page.locator("button, input"))).toEqual([]);
    await expectAccessible(page, `the workshop at ${width}`);
  }
});
