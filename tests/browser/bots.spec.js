// A bot has the same outcome in the workshop as under `mark`, and reaches nothing from the workshop.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expectFigures, headline, openBot, run, starter, trouble } from "./support/workshop.js";
import { expect, printedBy, test } from "./support.js";

const ANSWER = {
  py: `def answer(turn): return turn["reveal"] is None and f"call {turn['status']['connections'][turn['status']['moves'] % 4]}"`,
  js: 'function answer({ status }) { return status.phase === "playing" && "call " + status.connections[status.moves % 4]; }',
};

function botsIn(language, ending) {
  const [, ...bots] = readFileSync(`tests/samples/bots/${language}.txt`, "utf8").split(/^== /m);
  return bots.map((bot) => {
    const [, name, outcome, words, code] = /^(\S+) (\w+) ?(.*?)\n(.*)/s.exec(bot);
    return { name, outcome, words, code: code.replace("ANSWER", ANSWER[ending]) };
  });
}

for (const [language, ending] of Object.entries({ python: "py", javascript: "js" })) {
  test(`beginners' ${language} bots do in the workshop what they do under mark`, async ({ page }) => {
    test.setTimeout(400_000);
    const bots = botsIn(language, ending);
    const folder = test.info().outputPath("class");
    mkdirSync(folder);
    for (const { name, code } of bots) writeFileSync(join(folder, `${name}.${ending}`), code);
    const flags = ["--json", "--seed", "lesson", ...(process.platform === "linux" ? [] : ["--unconfined"])];
    const rows = JSON.parse(printedBy("find-your-dogs", ["mark", "--each", folder, ...flags])).bots;

    for (const { name, outcome, words, code } of bots) {
      const row = rows.find((row) => row.name === name);
      expect.soft(row.fault, name)[outcome === "fails" ? "toBeTruthy" : "toBeNull"]();
      await openBot(page, `${name}.${ending}`, code);
      await run(page);
      const shown = await trouble(page).evaluate((box) => (box.hidden ? "" : box.textContent));
      if (outcome === "plays") {
        expect(shown, name).toBe("");
        await expectFigures(page, row, name);
      } else expect.soft(shown, name).toContain(words);
      if (outcome === "fails") expect.soft(shown.toLowerCase(), name).toContain(`hunt ${row.fault?.hunt}, turn`);
    }
  });
}

/** It gets at its worker's JavaScript, as any Python there can, and reports what each try came to. */
const EXPLORER = `
import sys
for name in [name for name, module in sys.modules.items() if module is None]: del sys.modules[name]
import js, pyodide_js
from pyodide.ffi import to_js
Object = js.constructor
def change_a_prototype():
    views = Object.getPrototypeOf(Object.getPrototypeOf(pyodide_js._module.HEAPU8))
    Object.defineProperty(views, "subarray", Object.fromEntries(to_js([["value", views.subarray], ["enumerable", True]])))
tries = {
    "Function": lambda: Object.constructor("return import('ADDRESS')")(),
    "AsyncFunction": lambda: pyodide_js.runPythonAsync.constructor("await import('ADDRESS')")(),
    "socket": lambda: __import__("socket").create_connection(("127.0.0.1", PORT), 1).send(b"x"),
    "urllib": lambda: __import__("urllib.request").request.urlopen("ADDRESS", timeout=1),
    "storage": lambda: pyodide_js.FS.filesystems.IDBFS.indexedDB(),
    "prototype": change_a_prototype,
}
reached = []
for name, attempt in tries.items():
    try: attempt(); reached.append(name)
    except Exception: pass
pyodide_js.loadPackage("ADDRESS/x-1-py3-none-any.whl")
print("Reached:", reached, "of", len(tries), file=sys.stderr, flush=True)
`;

test("the workshop's Python reaches neither the network, nor storage, nor the referee", async ({
  page,
  context,
  baseURL,
}) => {
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  page.on("websocket", (socket) => requests.push(`probe ${socket.url()}`));
  const code = EXPLORER.replaceAll("ADDRESS", `${baseURL}/probe`).replace("PORT", new URL(baseURL).port);
  await openBot(page, "bot.py", code);
  await run(page);
  await expect(trouble(page)).toContainText("Reached: [] of 6");
  await openBot(page, "c.py", `import ctypes\nctypes.CDLL(None).emscripten_run_script(b"fetch('${baseURL}/probe')")`);
  await run(page);
  await expect(trouble(page)).toContainText("eval is not defined");
  expect(requests.filter((url) => url.includes("probe"))).toEqual([]);
});

test("a run leaves nothing behind for the next", async ({ page }) => {
  await openBot(page, "bot.py", "import random\nrandom.choice = [1, 2]\nopen('json.py', 'w').write('1 / 0')");
  await run(page);
  await openBot(page, "starter.py", `import os\nassert os.listdir() == ['bot.py']\n${starter("py")}`);
  await run(page);
  await expect(headline(page)).toContainText("101 of 1,000");
});
