// The downloaded package, unpacked, in a stand-in platform. gradebook.spec.js leaves the straight path.
import { readFileSync } from "node:fs";
import { host } from "../../xtask/static-host.js";
import { graded, test } from "./support/platform.js";
import { asReleased, withAnswerBytes } from "./support/releases.js";
import { button, expect, jsonLines, playWell, quit, results, saveOf, turnOf } from "./support.js";

test("the manifest has one item and one SCO, and names only files that are there", async ({ page, course }) => {
  const zip = await course.install("seed=</title>%26", "</title>&");
  const manifest = await page.evaluate((xml) => {
    const document = new DOMParser().parseFromString(xml, "application/xml");
    const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
    const one = (selector, name) => all(selector, (element) => element.getAttribute(name));
    return {
      titles: all("title", (element) => element.textContent),
      errors: all("parsererror, masteryscore", String),
      version: all("metadata > schemaversion", (element) => element.textContent),
      links: [one("organizations", "default"), one("item", "identifierref")],
      targets: [one("organization", "identifier"), one("resource", "identifier")],
      kinds: all("resource[type=webcontent]", (element) =>
        element.getAttributeNS("http://www.adlnet.org/xsd/adlcp_rootv1p2", "scormtype"),
      ),
      files: one("resource, file", "href"),
    };
  }, Buffer.from(zip["imsmanifest.xml"]).toString());
  expect(manifest).toMatchObject({ errors: [], version: ["1.2"], kinds: ["sco"], files: ["index.html", "index.html"] });
  expect(manifest.titles).toEqual(Array(2).fill("Find Your Dogs: </title>&"));
  expect(manifest.links).toEqual(manifest.targets);
  expect(manifest.links.flat()).toHaveLength(2);
  expect(Object.keys(zip)).toEqual(["imsmanifest.xml", "index.html"]);
});

test("resumes mid-hunt, and reports completion and the mean score", async ({ page, course }) => {
  const { game } = course;
  await course.install("hunts=2");
  await course.launch();
  expect(await course.record()).toMatchObject(graded("incomplete"));
  await button(game, "Play").click();
  await playWell(game, 2);
  const midHunt = await saveOf(game);

  // With no chance to finish, as when a browser crashes.
  await course.launch(await course.record());
  expect(await saveOf(game)).toBe(midHunt);
  await playWell(game);
  expect(await course.record()).toMatchObject(graded("incomplete", "50"));
  await button(game, "Save and exit").click();
  await expect(game.getByText("Your progress is saved.")).toBeVisible();
  await expect(game.locator("find-your-dogs")).toHaveCount(0);
  await page.locator("iframe").evaluate((frame) => frame.remove());

  await course.launch(await course.record());
  await button(game, "Next hunt").click();
  await playWell(game);
  await button(game, "Results").click();
  await expect(button(game, "Clear and start again")).toHaveCount(0);
  await button(game, "Close").click();
  await button(game, "Play again").click();
  await quit(game);
  await page.locator("iframe").evaluate((frame) => frame.remove());
  expect(await course.record()).toMatchObject(graded("completed", "100"));
  expect((await course.calls()).at(-1).name).toBe("LMSFinish");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("what the package of commit 3b6c5fa stored resumes, with its results and its grade", async ({ course }) => {
  const samples = jsonLines(readFileSync("tests/samples/3b6c5fa/scorm.jsonl", "utf8"));
  await course.install(`preset=&${samples[0].settings}`);
  for (const sample of samples) {
    await course.launch(sample.cmi);
    expect([await saveOf(course.game), await results(course.game)]).toEqual([sample.save, sample.results]);
    await button(course.game, "Save and exit").click();
    expect(asReleased(await course.record())).toMatchObject(sample.cmi);
  }
});

test("what the package of commit a0eb0b0 stored resumes, and nothing is reported twice", async ({ course }) => {
  let installed;
  for (const sample of jsonLines(readFileSync("tests/samples/a0eb0b0/scorm.jsonl", "utf8"))) {
    if (sample.settings !== installed) await course.install(sample.settings);
    installed = sample.settings;
    // First as it was stored, and then as this release leaves it.
    let record = sample.cmi;
    for (const form of ["released", "migrated"]) {
      await course.launch({ ...record, ...sample.reported });
      expect([await saveOf(course.game), await results(course.game)], form).toEqual([sample.save, sample.results]);
      await button(course.game, "Save and exit").click();
      record = await course.record();
      const hunts = new URLSearchParams(sample.settings).get("hunts");
      const core = { ...sample.cmi.core, ...(hunts && { lesson_location: `Week 3 (hunts: ${hunts})` }) };
      expect(withAnswerBytes(record), form).toEqual(withAnswerBytes({ ...sample.cmi, core }));
      expect(await course.reported(), form).toEqual(sample.reported);
    }
  }
});

test("resetting, quitting and the address dodge nothing", async ({ course }) => {
  const { game } = course;
  await course.install("hunts=3&preset=careful");
  await course.launch();
  await button(game, "Play").click();
  const dealt = await saveOf(game);
  await course.launch(await course.record(), "?hunts=1&seed=easy&preset=classic&coach=always&trace&save=x");
  expect(await saveOf(game)).toBe(dealt);
  await expect(button(game, "Hint")).toBeHidden();
  await game.locator("find-your-dogs").evaluate(({ game }) => game.reset());
  await quit(game);
  await course.launch(await course.record());
  await button(game, "Next hunt").click();
  await playWell(game);
  expect(await course.record()).toMatchObject(graded("completed", "33"));
});

test("the longest activity fits the saved data", async ({ course }) => {
  const long = (length) => "🐕".repeat(length);
  const rules = "start=1,5,6&calls-to-win=2";
  await course.install(`hunts=50&seed=${long(64)}&dogs=${long(24)},${long(24)}&villain=${long(24)}&${rules}`);
  await course.launch();
  await button(course.game, "Play").click();
  const dealt = await saveOf(course.game);
  await course.launch({ suspend_data: `fyda1:${"out-of-time.500.100.a:".repeat(49)}${dealt}` });
  await course.game.locator("find-your-dogs").evaluate(({ game }) => {
    for (let move = 0; move < 500; move++) game.fly(2 - (move % 2));
  });
  const record = await course.record();
  expect(record).toMatchObject(graded("completed", "98"));
  await course.launch(record);
  expect((await turnOf(course.game)).status).toMatchObject({ phase: "out-of-time", moves: 500 });
});

test("a higher score or status is never lowered", async ({ course }) => {
  await course.install("hunts=1");
  const written = async (core) => {
    await course.launch({ core });
    await button(course.game, "Play").click();
    await quit(course.game);
    await button(course.game, "Save and exit").click();
    await course.record();
    return (await course.calls())
      .filter(({ name }) => name === "LMSSetValue")
      .map(({ values }) => values[0])
      .join();
  };
  expect(await written({})).toMatch(/score.raw.*lesson_status/);
  expect(await written({ lesson_status: "passed", score: { raw: "80" } })).not.toMatch(/score|lesson_status/);
  expect(await written({ credit: "no-credit" })).not.toMatch(/score/);
});

test("the platform is found in an opener, and past another origin's frame", async ({ page, course, baseURL }) => {
  await course.install("hunts=1");
  await course.start();
  const [popup] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void open("/sco/index.html"))]);
  await button(popup, "Play").click();
  expect((await course.record()).suspend_data).toMatch(/^fyda2:/);
  await popup.close();

  const between = await host(new Map([["/index.html", `<iframe src="${baseURL}/sco/index.html"></iframe>`]]));
  await course.start();
  await page.evaluate(
    (src) => document.body.append(Object.assign(document.createElement("iframe"), { src })),
    between.origin,
  );
  await expect(course.game.frameLocator("iframe").getByText("Each move is saved.")).toBeAttached();
  between.close();
});
