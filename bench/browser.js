// Measures Find Your Dogs in the browser.
import { statSync } from "node:fs";
import { Game } from "../pkg/find_your_dogs.js";
import {
  browser,
  files,
  firstLoad,
  kilobytes,
  LOADS,
  percentile,
  printFirstLoad,
  site,
  spread,
  twoVisits,
} from "../xtask/measure.js";
import { host, siteFiles } from "../xtask/static-host.js";
import { chatLog } from "../xtask/students.js";
import { term } from "../xtask/term.js";
import "./history.js";

/** @import { Page } from "@playwright/test" */
/** @import { Options } from "../pkg/find_your_dogs.js" */

/** From a click until the move is laid out, and until it is painted, for 30 moves. @param {string} origin @param {number} from Moves made first. */
async function moveTimes(origin, from) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(`${origin}/?seed=bench&start=1,5,6&autostart`);
  await page.locator(".game:not([aria-busy])").waitFor();
  const times = await page.locator("find-your-dogs").evaluate(async (element, from) => {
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
    while (game.turn().status.moves < from) game.fly(next());
    await new Promise((rested) => setTimeout(rested, 2000));
    return timeMoves();
  }, from);
  await page.close();
  return times;
}

/** In a new page each time, so that neither the solver nor the browser's compiler has warmed up. @param {Options} options */
async function solve(options, origin = site.origin) {
  const page = await browser.newPage();
  await page.goto(`${origin}/find_your_dogs.js`);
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

/** The wasm's memory in megabytes, after `use`. @param {string} path @param {(page: Page) => Promise<void>} use */
async function memoryAfter(path, use) {
  const page = await browser.newPage();
  await page.addInitScript(`const start = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...values) => (window.engine = await start(...values));`);
  await page.goto(site.origin + path);
  await use(page);
  const bytes = await page.evaluate("engine.instance.exports.memory.buffer.byteLength");
  await page.close();
  return `${(Number(bytes) / 1e6).toFixed(1)} MB`;
}

/** @param {Page} page */
async function hintInEach(page) {
  for (const element of await page.locator("find-your-dogs").all()) {
    await element.getByRole("button", { name: "Hint" }).press("Enter");
    await element.getByRole("note").waitFor();
  }
}

/** @param {Page} page */
async function stepThroughLimits(page) {
  for (let limit = 21; limit <= 40; limit++) {
    await page.getByLabel("Move limit").fill(String(limit));
    await page.getByText(/^Best play wins|^Too large/).waitFor();
  }
}

/** From a press of Next until the next puzzle is laid out, for a player who solves every one. @param {number} count */
async function puzzleTimes(count) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(`${site.origin}/learn.html?puzzles`);
  await page.locator(".question").waitFor();
  const times = await page.locator("find-your-dogs").evaluate(async (element, count) => {
    const root = /** @type {ShadowRoot} */ (element.shadowRoot);
    const times = /** @type {number[]} */ ([]);
    const { game } = /** @type {HTMLElement & { game: Game }} */ (element);
    /** @param {string} command */
    const click = (command) =>
      /** @type {HTMLElement} */ (root.querySelector(`.question [data-do=${command}]`)).click();
    // Only a first answer counts, so the stored line is put right, as if by another tab.
    const prove = () => {
      game.call(Number(game.turn().status.connections?.[0]));
      const key = "find-your-dogs:learn:1:puzzles";
      localStorage.setItem(key, localStorage[key].replace(/wrong( \S+)$/, "right$1"));
    };
    while (times.length < count) {
      prove();
      await new Promise((rested) => setTimeout(rested, 100));
      const shown = new Promise((done) =>
        new MutationObserver(done).observe(/** @type {Node} */ (root.querySelector(".announcer")), { childList: true }),
      );
      const start = performance.now();
      click("next");
      await shown;
      root.querySelector(".question")?.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times;
  }, count);
  await page.close();
  return times;
}

/** From choosing the files until a table of so many rows is laid out, with the longest that the page stood still. @param {import("../xtask/term.js").File[]} files @param {number} size */
async function markClass(files, size) {
  const page = await browser.newPage();
  await page.goto(`${site.origin}/class.html`);
  await page.locator("#steps").waitFor();
  await page.evaluate(`new PerformanceObserver((tasks) => {
    window.longest = Math.max(window.longest ?? 0, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" })`);
  const start = performance.now();
  await page.getByLabel("Open files").setInputFiles(files);
  await page.waitForFunction((size) => document.querySelectorAll("tbody tr")[size - 1]?.clientHeight, size);
  const ms = performance.now() - start;
  const longest = Number(await page.evaluate("window.longest ?? 0"));
  await page.close();
  return `${(ms / 1000).toFixed(2)} s, longest pause ${longest.toFixed(0)} ms`;
}

/** From a press of Run until the report is whole, for the starter: the first time, and the median of five more. @param {string} language */
async function runStarter(language) {
  const page = await browser.newPage();
  const times = /** @type {number[]} */ ([]);
  await page.goto(`${site.origin}/workshop.html`);
  await page.getByLabel(language).check();
  while (times.length < 6) {
    // Time for the next run's interpreter to start, as it does while a student reads.
    await page.waitForTimeout(4000);
    const start = performance.now();
    await page.locator("#run").click();
    await page.waitForFunction(() => document.querySelector("#run:enabled"));
    times.push((performance.now() - start) / 1000);
  }
  await page.close();
  return `${percentile(times.slice(1), 0.5).toFixed(2)} s once loaded, and ${times[0].toFixed(1)} s at first`;
}

for (const language of ["Python", "JavaScript"]) console.log(`The ${language} starter: ${await runStarter(language)}`);
const chat = { name: "chat.txt", mimeType: "text/plain", buffer: Buffer.from(chatLog(300)) };
console.log(`A chat of 300: ${await markClass([chat], 300)}`);
const { roster, work } = term(300, 12);
console.log(`300 students over 12 weeks: ${await markClass([roster, ...work], 300)}`);
const puzzles = await puzzleTimes(200);
console.log(`The next of 200 puzzles: ${spread(puzzles)}, longest ${Math.max(...puzzles).toFixed(0)} ms`);

// `cargo xtask bench REVISION` builds it. The two take turns, so that a busy machine slows both alike.
const compared = process.env.COMPARED_SITE && (await host(siteFiles(process.env.COMPARED_SITE)));
const SITES = Object.entries({ "this build": site.origin, ...(compared && { "the revision": compared.origin }) });

await printFirstLoad("Find Your Dogs", "/");
const loads = SITES.map(() => /** @type {Awaited<ReturnType<typeof firstLoad>>[]} */ ([]));
for (let run = 0; run < 9; run++) {
  for (const [index, [, origin]] of SITES.entries()) loads[index].push(await firstLoad(origin));
}
for (const [index, [name]] of SITES.entries()) {
  const [shown, playable] = /** @type {const} */ (["shown", "playable"]).map((mark) =>
    percentile(
      loads[index].map((load) => load[mark]),
      0.5,
    ).toFixed(0),
  );
  console.log(`  in ${name}: the first screen at ${shown} ms, and the first possible move at ${playable} ms`);
}

const visits = /** @type {number[][]} */ ([]);
for (let run = 0; run < LOADS; run++) visits.push(await twoVisits());
const [first, second] = [0, 1].map((index) =>
  percentile(
    visits.map((times) => times[index]),
    0.5,
  ).toFixed(0),
);
console.log(`From a slow host, a first visit is playable at ${first} ms, and a second at ${second} ms`);

console.log(`The single file: ${kilobytes(statSync("dist/find-your-dogs.html").size)}`);
const moves = SITES.map(() => /** @type {Awaited<ReturnType<typeof moveTimes>>} */ ([]));
for (const from of [0, 460, 0, 460]) {
  for (const [index, [, origin]] of SITES.entries()) moves[index].push(...(await moveTimes(origin, from)));
}
for (const [index, [name]] of SITES.entries()) {
  console.log(`A move in ${name}, laid out: ${spread(moves[index].map(({ laidOut }) => laidOut))}`);
  console.log(`A move in ${name}, painted: ${spread(moves[index].map(({ painted }) => painted))}`);
}
const solves = SITES.map(() => /** @type {number[]} */ ([]));
for (let run = 0; run < LOADS; run++) {
  for (const [index, [, origin]] of SITES.entries()) solves[index].push((await solve({}, origin)).ms);
}
for (const [index, [name]] of SITES.entries()) console.log(`Solving classic in ${name}: ${spread(solves[index])}`);
if (compared) compared.close();

const presets = ["classic", "careful", "deadline"].map(
  (preset) => `<find-your-dogs preset="${preset}" autostart></find-your-dogs>`,
);
files.set("/twelve.html", `<script type="module" src="element.js"></script>${presets.join("").repeat(4)}`);
console.log(`Twelve elements, after a hint each: ${await memoryAfter("/twelve.html", hintInEach)}`);
console.log(
  `The teachers' page, through move limits 21 to 40: ${await memoryAfter("/teach.html?move-limit=21", stepThroughLimits)}`,
);

const CLASSIC_ROUTES = new Game().settings().rules.routes;
const longest = { callsToWin: 5, callsToLose: 5, dazeMoves: 3 };
for (const [name, options] of /** @type {[string, Options][]} */ ([
  ["classic", {}],
  ["deadline", { preset: "deadline" }],
  ["5 calls each way, 3 dazed flights", { rules: longest }],
  ["the same with a limit of 40", { rules: { ...longest, moveLimit: 40 } }],
  ["the same with one more route", { rules: { ...longest, moveLimit: 40, routes: [...CLASSIC_ROUTES, [3, 6]] } }],
])) {
  const { progress, ms, slice, advice, megabytes } = await solve(options);
  const later = progress === "ready" ? `, later advice ${advice.toFixed(3)} ms` : "";
  console.log(
    `Solving ${name}: ${progress} in ${ms.toFixed(0)} ms and ${megabytes.toFixed(1)} MB, longest slice ${slice.toFixed(0)} ms${later}`,
  );
}
