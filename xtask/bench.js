// Runs each game's browser benchmark, or those of the folders given.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { browser, site } from "./measure.js";

const given = process.argv.slice(2);
console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}`);
for (const folder of given.length > 0 ? given : [".", ...readdirSync("games").map((game) => `games/${game}`)]) {
  await import(`../${folder}/bench/browser.js`);
}
await browser.close();
site.close();
