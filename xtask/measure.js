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

/** With an empty cache: what is transferred, and when the first frame with the Play button is done. @param {string} address */
export async function firstLoad(address) {
  const page = await browser.newPage();
  const network = await page.context().newCDPSession(page);
  await network.send("Network.enable");
  await network.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await page.addInitScript(() => {
    const watch = () => {
      const root = document.querySelector("find-your-dogs")?.shadowRoot ?? document;
      const ready = root.querySelector(".game:not([aria-busy])");
      if (ready) setTimeout(() => performance.mark("playable"));
      else requestAnimationFrame(watch);
    };
    watch();
  });
  // Starting a browser window takes both cores for a while, and is not the page's doing.
  await page.waitForTimeout(2000);
  await page.goto(address);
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

/** @param {number} bytes */
export const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;
/** @param {number[]} times */
export const spread = (times) =>
  `median ${percentile(times, 0.5).toFixed(1)} ms, 95th percentile ${percentile(times, 0.95).toFixed(1)} ms`;

/** @param {string} game @param {string} path */
export async function printFirstLoad(game, path) {
  const loads = [];
  for (let run = 0; run < LOADS; run++) loads.push(await firstLoad(site.origin + path));
  const [{ files }, times] = [loads[0], loads.map(({ ms }) => ms)];
  console.log(`${game}, first load, gzipped: ${kilobytes(files.reduce((sum, { bytes }) => sum + bytes, 0))}`);
  for (const { path, bytes } of files) console.log(`  ${path} ${kilobytes(bytes)}`);
  console.log(`  playable at 1.6 Mbit/s and 150 ms: ${percentile(times, 0.5).toFixed(0)} ms`);
}
