// Measures Escape the Lounge in the browser.
import { browser, percentile, printFirstLoad, site } from "../../../xtask/measure.js";

await printFirstLoad("Escape the Lounge", "/escape/");
const page = await browser.newPage({ viewport: { width: 800, height: 450 } });
// While it holds the pointer, headless Chromium floods any page with mouse moves.
await page.addInitScript(() => {
  Element.prototype.requestPointerLock = () => Promise.reject();
});
await page.goto(`${site.origin}/escape/?seed=bench`);
await page.locator(".game:not([aria-busy])").waitFor();
const recording = page.evaluate(async () => {
  /** @type {{ at: number, calls: number, width: number }[]} */
  const frames = [];
  const { drawElementsInstanced } = WebGL2RenderingContext.prototype;
  let calls = 0;
  WebGL2RenderingContext.prototype.drawElementsInstanced = function (...details) {
    calls++;
    drawElementsInstanced.apply(this, details);
  };
  while (frames.length === 0 || frames[frames.length - 1].at - frames[0].at < 25_000) {
    const at = await new Promise(requestAnimationFrame);
    if (calls) frames.push({ at, calls, width: Number(document.querySelector(".view")?.getAttribute("width")) });
    calls = 0;
  }
  return frames;
});
await page.getByRole("button", { name: "Play", exact: true }).click();
// Round and round the room, on foot and then from above.
await page.waitForTimeout(3000);
for (const key of ["w", "ArrowRight"]) await page.keyboard.down(key);
await page.waitForTimeout(12_000);
await page.keyboard.press("h");
const frames = await recording;
await page.close();

const seconds = Array.from({ length: 22 }, (_, second) => frames[0].at + 1000 * (second + 3));
const rates = seconds.map((from) => frames.filter(({ at }) => at >= from && at < from + 1000).length);
const calls = frames.map(({ calls }) => calls);
console.log(
  `Escape the Lounge at 800×450: median ${percentile(rates, 0.5)} frames a second, slowest second ${Math.min(...rates)}`,
);
console.log(`  settling at ${frames.at(-1)?.width} pixels across`);
console.log(`  draw calls: median ${percentile(calls, 0.5)}, most ${Math.max(...calls)}`);
