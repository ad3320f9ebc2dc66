// One short game of each, by real clicks and keys, in Firefox and WebKit. Screenshots go beside the test's results.
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { Builder, By, Key, until } from "selenium-webdriver";
import { host, siteFiles } from "../../xtask/static-host.js";
import { PINNED } from "./support/dailies.js";

const { FIREFOX, GECKODRIVER, WEBKIT_DRIVER } = process.env;
/** Their ports lie below those that the system hands out to the other tests. */
const ENGINES = {
  Firefox: {
    port: 21_000,
    command: FIREFOX && [GECKODRIVER],
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { binary: FIREFOX, args: ["-headless"] } },
  },
  WebKit: {
    port: 22_000,
    command: WEBKIT_DRIVER && ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x900x24", WEBKIT_DRIVER],
    capabilities: { browserName: "MiniBrowser" },
  },
};
const PATIENCE = 60_000;
/** Added to each served page. It runs before the page's own modules do. */
const LISTENER = `<script>uncaught = [];
  for (const type of ["error", "unhandledrejection"]) addEventListener(type, (event) => uncaught.push(String(event.message ?? event.reason)))</script>`;

/** Only the driver can claim its port, so one that finds it taken exits, and the next port is tried. */
async function startDriver([program, ...flags], port) {
  expect(port % 1000, `${program} keeps exiting`).toBeLessThan(10);
  const server = spawn(program, [...flags, `--port=${port}`], { stdio: "ignore", detached: true });
  const address = `http://127.0.0.1:${port}`;
  await expect(() => server.exitCode !== null || fetch(`${address}/status`)).toPass({ timeout: PATIENCE });
  return server.exitCode === null ? { server, address } : startDriver([program, ...flags], port + 1);
}

/** Runs in the page. Returns the control in sight that has this name, or starts with it. */
function control(name) {
  const root = document.querySelector("find-your-dogs")?.shadowRoot ?? document;
  const controls = [...root.querySelectorAll(".game:not([aria-busy]) button")].filter((one) => one.offsetWidth > 0);
  const nameOf = (one) => one.getAttribute("aria-label") ?? one.textContent.trim();
  return controls.find((one) => nameOf(one) === name) ?? controls.find((one) => nameOf(one).startsWith(name));
}

function playerOf(driver) {
  const said = () =>
    driver.executeScript(() => {
      const root = document.querySelector("find-your-dogs")?.shadowRoot ?? document;
      return root.querySelector(".announcer").textContent;
    });
  return {
    said,
    hear: (words) => expect.poll(said, { timeout: PATIENCE }).toMatch(words),
    type: (...keys) =>
      driver
        .actions()
        .sendKeys(...keys)
        .perform(),
    /** By key, because two quick clicks are rightly taken for a double click. */
    async press(...names) {
      for (const name of names)
        await (await driver.wait(() => driver.executeScript(control, name), PATIENCE, name)).sendKeys(Key.ENTER);
    },
    click: async (name) => (await driver.wait(() => driver.executeScript(control, name), PATIENCE, name)).click(),
    async photograph(name) {
      writeFileSync(test.info().outputPath(`${name}.png`), await driver.takeScreenshot(), "base64");
    },
  };
}

async function winHunt(player, name) {
  await player.click("Play");
  await player.click("Fly to Queensland");
  await player.hear(/Queensland.*barking/);
  await player.press("Pencil");
  await player.hear(/where the dogs can't be/);
  await player.type("2", "j", "2");
  await player.press("Hint");
  await player.hear(/no barking in WA/);
  await player.photograph(name);
  await player.type("c", "5");
  await player.hear(/Reunited/);
  await player.press("Review");
  await player.press("Done");
}

const HUNT = "?seed=a&start=1,5,6&calls-to-win=1";
const GAMES = {
  async "Find Your Dogs"(player, driver, origin) {
    await driver.get(`${origin}/${HUNT}`);
    await winHunt(player, "hunt");
  },
  async "the single file"(player, driver) {
    await driver.get(pathToFileURL("dist/find-your-dogs.html").href + HUNT);
    await winHunt(player, "single-file");
  },
  async "the workshop"(player, driver, origin) {
    await driver.get(`${origin}/workshop.html`);
    const part = (selector) => driver.wait(until.elementIsVisible(driver.findElement(By.css(selector))), PATIENCE);
    const run = async (selector, words) => {
      await (await part("#run")).sendKeys(Key.ENTER);
      await expect.poll(() => driver.findElement(By.css(selector)).getText(), { timeout: PATIENCE }).toMatch(words);
      await driver.wait(until.elementIsEnabled(await part("#run")), PATIENCE);
    };
    await run("#report h2", /101 of 1,000/);
    await player.photograph("workshop");
    await driver.findElement(By.css("[value=javascript]")).click();
    await run("#report h2", /105 of 1,000/);
    await (await part("#javascript .cm-content")).click();
    await player.type(Key.END, Key.ENTER, "@");
    await run("#trouble", /^Line \d+: SyntaxError/);
  },
  async Battleships(player, driver, origin) {
    await driver.get(`${origin}/battleships/?seed=a&level=hard&size=8&ships=8,8`);
    await player.click("Play");
    await player.click("Ready");
    await player.click("E5");
    await player.hear(/^E5: /);
    for (let shot = 0; !/whole fleet/.test(await player.said()); shot++)
      await player.press(`${"ABCDFGH"[shot >> 3]}${1 + (shot % 8)}`);
    await player.photograph("battleships");
  },
  async "Noah's Ark"(player, driver, origin) {
    await driver.get(`${origin}/ark/?seed=a`);
    await player.click("Cat");
    await driver.findElement(By.css("input")).sendKeys("Mog", Key.ENTER);
    await player.click("Eat");
    await player.hear(/^Mog laps.*5 kg/);
    await player.photograph("ark");
    await player.press("Quit");
    await player.hear(/Goodbye/);
  },
  async "Escape the Lounge"(player, driver, origin) {
    await driver.get(`${origin}/escape/?seed=a`);
    await player.click("Play");
    await player.hear(/passcode/);
    await player.photograph("escape");
    // Where there is no WebGL, Play has led to the list already.
    if (!/as a list/.test(await player.said())) {
      await player.type("p");
      await player.press("Play without 3D");
    }
    const answer = async () => {
      await player.press("Hint", "Hint", "Hint", "Yes, show it");
      await player.hear(/passcode is|chairs so|combination is/);
      return player.said();
    };
    const passcode = (await answer()).match(/\d/g);
    await player.press("The desks", "Use the computer", ...passcode, "Back", "The window");
    for (const [, chair, direction] of (await answer()).matchAll(/[:,] (\w+ \w+) ([\w-]+)/g)) {
      do await player.press(`Turn the ${chair}`);
      while (!new RegExp(`faces ${direction}\\.|Clunk`).test(await player.said()));
    }
    const combination = (await answer()).match(/\d+/g);
    await player.press("Back", "The safe", "Inspect the safe");
    for (const [index, number] of combination.entries()) {
      await player.type(Key.ARROW_UP.repeat((20 + Number(number) - (combination[index - 1] ?? 0)) % 20), Key.ENTER);
    }
    await player.press("Take the key", "Back", "The door", "Unlock the door");
    await player.hear(/You escaped/);
  },
};

async function playOffline(player, driver, site) {
  await driver.get(site.origin);
  const isKept = () => driver.executeScript(async () => Boolean(await caches.match("learn.html")));
  await expect.poll(isKept, { timeout: PATIENCE }).toBe(true);
  site.close();
  await driver.get(`${site.origin}/learn.html?daily=2027-01-04&lang=es`);
  await player.press("Compartir", "Cerrar");
  await player.type(...PINNED["2027-01-04"].keys);
  await player.hear(/¡/);
  await player.photograph("offline");
  await driver.get(`${site.origin}/${HUNT.replace("seed=a", "seed=b")}&lang=en`);
  await winHunt(player, "offline-hunt");
}

// Now and then, WebKit's own process crashes, or its driver fails with "Could not parse script result".
test.describe.configure({ retries: 1 });

for (const [engine, { command, port, capabilities }] of Object.entries(ENGINES)) {
  test(`${engine} plays every game`, async () => {
    test.skip(!command, `${engine} or its driver is not installed`);
    test.setTimeout(300_000);
    const files = [...siteFiles()].map(([path, file]) => [path, path.endsWith(".html") ? file + LISTENER : file]);
    const site = await host(new Map(files));
    const { server, address } = await startDriver(command, port);
    let driver;
    try {
      driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
      await driver.manage().window().setRect({ width: 1100, height: 760 });
      for (const [game, play] of Object.entries(GAMES)) {
        await test.step(game, () => play(playerOf(driver), driver, site.origin));
        expect(await driver.executeScript(() => window.uncaught ?? []), game).toEqual([]);
      }
      await test.step("with no network", () => playOffline(playerOf(driver), driver, site));
    } finally {
      await driver?.quit();
      // The whole group, because xvfb-run leaves its children behind.
      process.kill(process.platform === "win32" ? server.pid : -server.pid);
      site.close();
    }
  });
}
