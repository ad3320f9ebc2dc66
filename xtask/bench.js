// Measures the release site in Chromium, and prints the figures that docs/figures.md quotes.
import { statSync } from "node:fs";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { host, launchOptions, siteFiles } from "./static-host.js";

/** @import { Game, Options } from "../www/find_your_dogs.js" */

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const LOADS = 5;

const site = await host(siteFiles());
const browser = await chromium.launch(launchOptions);

/** @param {number[]} values @param {number} share */
function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/** With an empty cache: what is transferred, and when the first frame with the Play button is done. */
async function firstLoad() {
  const page = await browser.newPage();
  const network = await page.context().newCDPSession(page);
  await network.send("Network.enable");
  await network.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await page.addInitScript(() => {
    const watch = () => {
      const ready = document.querySelector("find-your-dogs")?.shadowRoot?.querySelector(".game:not([aria-busy])");
      if (ready) setTimeout(() => performance.mark("playable"));
      else requestAnimationFrame(watch);
    };
    watch();
  });
  // Starting a browser window takes both cores for a while, and is not the page's doing.
  await page.waitForTimeout(2000);
  await page.goto(site.origin);
  await page.waitForFunction(() => performance.getEntriesByName("playable").length, null, { polling: 500 });
  const load = await page.evaluate(() => ({
    ms: performance.getEntriesByName("playable")[0].startTime,
    files: performance
      .getEntries()
      .flatMap((entry) =>
        entry instanceof PerformanceResourceTiming
          ? [{ path: new URL(entry.name).pathname, bytes: entry.transferSize }]
          : [],
      ),
  }));
  await page.close();
  return load;
}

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
    const { default: init, Game } = /** @type {typeof import("../www/find_your_dogs.js")} */ (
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

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;
/** @param {number[]} times */
const spread = (times) =>
  `median ${percentile(times, 0.5).toFixed(1)} ms, 95th percentile ${percentile(times, 0.95).toFixed(1)} ms`;

const loads = [];
for (let run = 0; run < LOADS; run++) loads.push(await firstLoad());
const { files } = loads[0];
const moves = await moveTimes();

console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}`);
console.log(`First load, gzipped: ${kilobytes(files.reduce((sum, { bytes }) => sum + bytes, 0))}`);
for (const { path, bytes } of files) console.log(`  ${path} ${kilobytes(bytes)}`);
console.log(`The single file: ${kilobytes(statSync("dist/find-your-dogs.html").size)}`);
console.log(
  `Playable at 1.6 Mbit/s and 150 ms: ${percentile(
    loads.map(({ ms }) => ms),
    0.5,
  ).toFixed(0)} ms`,
);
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

await browser.close();
site.close();
