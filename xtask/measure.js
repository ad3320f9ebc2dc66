// What the browser benchmarks share: the release site, Chromium, and the first load.
import { chromium } from "@playwright/test";
import { host, launchOptions, siteFiles } from "./static-host.js";

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
export const LOADS = 5;

export const files = siteFiles();
export const site = await host(files);
export const browser = await chromium.launch(launchOptions);

/** @param {number[]} values @param {number} share */
export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/** With an empty cache. @param {string} address */
export async function firstLoad(address) {
  const page = await timedPage();
  const network = await page.context().newCDPSession(page);
  await network.send("Network.enable");
  await network.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  const load = await timeLoad(page, address);
  await page.close();
  return load;
}

/** The times until a first visit and a second are playable. The line is the host's, since DevTools would not slow the service worker's requests. */
export async function twoVisits() {
  const slowSite = await host(files, {}, { ms: SLOW_NETWORK.latency, bytesASecond: SLOW_NETWORK.downloadThroughput });
  const page = await timedPage();
  const first = await timeLoad(page, slowSite.origin);
  while (!(await page.evaluate(async () => Boolean(await caches.match("learn.html"))))) await page.waitForTimeout(500);
  await page.goto("about:blank");
  // A browser stops its service workers between visits.
  const browserTools = await page.context().newCDPSession(page);
  await browserTools.send("ServiceWorker.enable");
  await browserTools.send("ServiceWorker.stopAllWorkers");
  const second = await timeLoad(page, slowSite.origin);
  await page.close();
  slowSite.close();
  return [first.playable, second.playable];
}

async function timedPage() {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    /** @param {string} selector @param {string} mark */
    const watch = (selector, mark) => {
      const root = document.querySelector("find-your-dogs")?.shadowRoot ?? document;
      if (root.querySelector(selector)) setTimeout(() => performance.mark(mark));
      else requestAnimationFrame(() => watch(selector, mark));
    };
    watch(".game", "shown");
    watch(".game:not([aria-busy])", "playable");
  });
  return page;
}

/** What is transferred, and the end of the first frame with the game's box, and of the first that takes a move. @param {import("@playwright/test").Page} page @param {string} address */
async function timeLoad(page, address) {
  // Starting a browser window takes both cores for a while, and is not the page's doing.
  await page.waitForTimeout(2000);
  await page.goto(address);
  await page.waitForFunction(() => performance.getEntriesByName("playable").length, null, { polling: 500 });
  return page.evaluate(() => ({
    shown: performance.getEntriesByName("shown")[0].startTime,
    playable: performance.getEntriesByName("playable")[0].startTime,
    files: performance
      .getEntries()
      .flatMap((entry) =>
        entry instanceof PerformanceResourceTiming
          ? [{ path: new URL(entry.name).pathname, bytes: entry.transferSize }]
          : [],
      ),
  }));
}

/** @param {number} bytes */
export const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;
/** @param {number[]} times */
export const spread = (times) =>
  `median ${percentile(times, 0.5).toFixed(1)} ms, 95th percentile ${percentile(times, 0.95).toFixed(1)} ms`;

/** @param {string} game @param {string} path */
export async function printFirstLoad(game, path) {
  const loads = [];
  for (let run = 0; run < LOADS; run++) loads.push(await firstLoad(site.origin + path));
  const { files } = loads[0];
  const times = loads.map(({ playable }) => playable);
  console.log(`${game}, first load, gzipped: ${kilobytes(files.reduce((sum, { bytes }) => sum + bytes, 0))}`);
  for (const { path, bytes } of files) console.log(`  ${path} ${kilobytes(bytes)}`);
  console.log(`  playable at 1.6 Mbit/s and 150 ms: ${percentile(times, 0.5).toFixed(0)} ms`);
}
