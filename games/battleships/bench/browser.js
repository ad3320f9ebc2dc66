// Measures Battleships in the browser.
import { browser, percentile, printFirstLoad, site, spread } from "../../../xtask/measure.js";

await printFirstLoad("Battleships", "/battleships/");
const page = await browser.newPage();
await page.goto(`${site.origin}/battleships/battleships.js`);
const times = await page.evaluate(async () => {
  const {
    default: init,
    Dock,
    Game,
  } = /** @type {typeof import("../../../pkg/battleships.js")} */ (await import(location.href));
  await init();
  const times = [];
  for (let battle = 0; battle < 200; battle++) {
    const options = { seed: `bench-${battle}`, level: "hard", size: 10 };
    const game = new Game(options);
    game.place(new Dock(options).ships());
    for (let square = 0; game.view().phase === "your-turn"; square++) {
      const start = performance.now();
      game.fire(`${Math.floor(square / 10) + 1} ${(square % 10) + 1}`);
      times.push(performance.now() - start);
    }
  }
  return times;
});
await page.close();
console.log(`Battleships, a shot at the top level: ${spread(times)}, longest ${percentile(times, 1).toFixed(1)} ms`);
