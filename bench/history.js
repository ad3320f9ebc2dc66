// Measures how a long history slows the statistics and a move.
import { Game, initSync } from "../pkg/find_your_dogs.js";
import { browser, files, percentile, site } from "../xtask/measure.js";

initSync({ module: /** @type {Buffer<ArrayBuffer>} */ (files.get("/find_your_dogs_bg.wasm")) });

/** Stored results, of hunts that were played well. The last 365 are daily ones. @param {number} count */
function history(count) {
  return Array.from({ length: count }, (_, index) => {
    const daysAgo = count - index;
    const seed = daysAgo <= 365 ? new Date(Date.now() - (daysAgo + 1) * 864e5).toISOString().slice(0, 10) : `h${index}`;
    const game = new Game({ seed });
    for (let [best] = game.advice(); best; [best] = game.advice()) game[best.action](best.state);
    const line = `${seed} ${game.save()}`;
    game.free();
    return line;
  }).join("\n");
}

/** Each is the median time from a press until it is laid out, three seconds after loading. @param {string} results */
async function times(results) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: "block" });
  await page.goto(`${site.origin}/element.js`);
  await page.evaluate((results) => results && localStorage.setItem("find-your-dogs:results:1", results), results);
  await page.goto(site.origin);
  await page.waitForTimeout(3000);
  const measured = await page.locator("find-your-dogs").evaluate(async (element) => {
    const { game, shadowRoot } = /** @type {HTMLElement & { game: Game, shadowRoot: ShadowRoot }} */ (element);
    /** @param {() => unknown} act */
    const time = async (act) => {
      await new Promise((rested) => setTimeout(rested, 100));
      const start = performance.now();
      act();
      shadowRoot.querySelector(".table")?.getBoundingClientRect();
      return performance.now() - start;
    };
    /** @param {string} command */
    const press = (command) =>
      time(() => /** @type {HTMLElement} */ (shadowRoot.querySelector(`[data-do="${command}"]`)).click());
    /** Flights that keep clear of Jarnaby. @param {string} command */
    const moves = async (command) => {
      await press(command);
      const all = [];
      while (all.length < 15 && !game.turn().reveal) {
        const copy = /** @type {typeof Game} */ (game.constructor).load(game.save());
        const { status, reveal } = copy.quit();
        all.push(await time(() => game.fly(Number(status.connections?.find((state) => state !== reveal?.jarnaby)))));
      }
      return all;
    };
    const statistics = [await press("show:statistics")];
    await press("cancel");
    const [move, ending] = [await moves("play"), [await time(() => game.quit())]];
    await press("home");
    return { statistics, move, ending, dailyMove: await moves("daily") };
  });
  await page.close();
  return measured;
}

for (const count of [0, 6000, 60_000]) {
  const results = history(count);
  const runs = [await times(results), await times(results), await times(results)];
  const [statistics, move, dailyMove, ending] = /** @type {const} */ ([
    "statistics",
    "move",
    "dailyMove",
    "ending",
  ]).map((name) =>
    percentile(
      runs.flatMap((run) => run[name]),
      0.5,
    ).toFixed(1),
  );
  console.log(
    `After ${count} hunts: statistics ${statistics} ms, a move ${move} ms, a daily one ${dailyMove} ms, an ending ${ending} ms`,
  );
}
