// Measures Find Your Dogs in the browser.
import { statSync } from "node:fs";
import { browser, kilobytes, LOADS, printFirstLoad, site, spread } from "../xtask/measure.js";

/** @import { Game, Options } from "../pkg/find_your_dogs.js" */

/** From a click until the move is laid out, and until it is painted, early and late in a hunt. */
async function moveTimes() {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(`${site.origin}/?seed=bench&start=1,5,6&autostart`);
  await page.locator(".game:not([aria-busy])").waitFor();
  const times = await page.locator("find-your-dogs").evaluate(async (element) => {
    const { game, shadowRoot } = /** @type {HTMLElement & { game: Game, shadowRoot: ShadowRoot }} */ (element);
    const next = () => [4, 8, 7, 3, 2, 1][game.turn().status.moves % 6];
    const timeMoves = async () => {
      const times = [];
      while (times.length < 30) {
        const button = shadowRoot.querySelector(`.departures [data-do=fly][data-to="${next()}"]`);
        const { port1, port2 } = new MessageChannel();
        await new Promise((rested) => setTimeout(() => requestAnimationFrame(rested), 500));
        const start = performance.now();
        /** @type {HTMLElement} */ (button).click();
        shadowRoot.querySelector(".news")?.getBoundingClientRect();
        const laidOut = performance.now() - start;
        await new Promise((painted) => {
          port1.onmessage = painted;
          port2.postMessage(0);
        });
        times.push({ laidOut, painted: performance.now() - start });
      }
      return times;
    };
    const early = await timeMoves();
    while (game.turn().status.moves < 460) game.fly(next());
    await new Promise((rested) => setTimeout(rested, 3000));
    return { "1 to 30": early, "461 to 490": await timeMoves() };
  });
  await page.close();
  return times;
}

/** In a new page each time, so that neither the solver nor the browser's compiler has warmed up. @param {Options} options */
async function solve(options) {
  const page = await browser.newPage();
  await page.goto(`${site.origin}/find_your_dogs.js`);
  await page.waitForTimeout(2000);
  const figures = await page.evaluate(async (options) => {
    const { default: init, Game } = /** @type {typeof import("../pkg/find_your_dogs.js")} */ (
      await import(location.href)
    );
    const { memory } = await init();
    const game = new Game(options);
    const marks = [performance.now()];
    let progress = "working";
    while (progress === "working") {
      progress = game.think(8);
      marks.push(performance.now());
    }
    const solved = marks[marks.length - 1];
    for (let ask = 0; ask < 1000 && progress === "ready"; ask++) game.advice();
    return {
      progress,
      ms: solved - marks[0],
      slice: Math.max(...marks.slice(1).map((mark, index) => mark - marks[index])),
      advice: (performance.now() - solved) / 1000,
      megabytes: memory.buffer.byteLength / 1e6,
    };
  }, options);
  await page.close();
  return figures;
}

await printFirstLoad("Find Your Dogs", "/");
const moves = await moveTimes();

console.log(`The single file: ${kilobytes(statSync("dist/find-your-dogs.html").size)}`);
for (const [which, times] of Object.entries(moves)) {
  console.log(`Moves ${which}, laid out: ${spread(times.map(({ laidOut }) => laidOut))}`);
  console.log(`Moves ${which}, painted: ${spread(times.map(({ painted }) => painted))}`);
}

const everyRoute = [1, 2, 3, 4, 5, 6, 7].flatMap((a) => [2, 3, 4, 5, 6, 7, 8].filter((b) => b > a).map((b) => [a, b]));
const longest = { callsToWin: 5, callsToLose: 5, dazeMoves: 3 };
for (const [name, options, runs] of /** @type {[string, Options, number][]} */ ([
  ["classic", {}, LOADS],
  ["deadline", { preset: "deadline" }, 1],
  ["5 calls each way, 3 dazed flights", { rules: longest }, 1],
  ["the same with 27 routes", { rules: { ...longest, routes: everyRoute.slice(1) } }, 1],
])) {
  const all = [];
  for (let run = 0; run < runs; run++) all.push(await solve(options));
  const { progress, ms, slice, advice, megabytes } = all.sort((a, b) => a.ms - b.ms)[Math.floor(runs / 2)];
  const later = progress === "ready" ? `, later advice ${advice.toFixed(3)} ms` : "";
  console.log(
    `Solving ${name}: ${progress} in ${ms.toFixed(0)} ms and ${megabytes.toFixed(1)} MB, longest slice ${slice.toFixed(0)} ms${later}`,
  );
}
