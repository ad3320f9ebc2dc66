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

/** With an empty cache: what is transferred, and the end of the first frame with the game's box, and of the first that takes a move. @param {string} address */
export async function firstLoad(address) {
  const page = await browser.newPage();
  const network = await page.context().newCDPSession(page);
  await network.send("Network.enable");
  await network.send("Network.emulateNetworkConditions", SLOW_NETWORK);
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
  // Starting a browser window takes both cores for a while, and is not the page's doing.
  await page.waitForTimeout(2000);
  await page.goto(address);
  await page.waitForFunction(() => performance.getEntriesByName("playable").length, null, { polling: 500 });
  const load = await page.evaluate(() => ({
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
  await page.close();
  return load;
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
