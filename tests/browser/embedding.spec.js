import { readFileSync } from "node:fs";
import { host, siteFiles } from "../../xtask/static-host.js";
import {
  button,
  expect,
  HUNT,
  hostPage,
  marker,
  open,
  openReview,
  press,
  quit,
  reload,
  test,
  turnOf,
} from "./support.js";

const ELEMENT = '<find-your-dogs seed="a" start="1,5,6" autostart></find-your-dogs>';
const LISTENERS = `<script>
  const heard = { keys: [], turns: [], messages: [] };
  addEventListener("keydown", (event) => heard.keys.push(event.key));
  addEventListener("turn", (event) => heard.turns.push(event.detail));
  addEventListener("message", (event) => heard.messages.push(event.data));
</script><input autofocus aria-label="Notes">`;

test("the element takes no focus, and only its own keys", async ({ page, files }) => {
  files.set("/host.html", hostPage(LISTENERS + ELEMENT));
  await open(page, "/host.html");
  await expect(page.getByLabel("Notes")).toBeFocused();
  await press(page, "f2");
  await expect(page.getByLabel("Notes")).toHaveValue("f2");

  await page.keyboard.press("Tab");
  await press(page, "f4x");
  for (const key of ["ArrowRight", "Escape", "Control+c"]) await page.keyboard.press(key);
  const { keys, turns } = await page.evaluate(() => heard);
  expect(keys).toEqual(["f", "2", "Tab", "x", "ArrowRight", "Escape", "Control", "c"]);
  expect(turns.map(({ event }) => event)).toEqual(["started", "flew"]);
  expect(turns[1]).toEqual(await turnOf(page));
});

test("a frame takes keys after a click, and posts each turn to its parent", async ({ page, files }) => {
  files.set("/host.html", hostPage(`${LISTENERS}<iframe src="${HUNT}" width="800" height="500"></iframe>`));
  await page.goto("/host.html");
  const frame = page.frameLocator("iframe");
  await frame.locator(".game:not([aria-busy])").waitFor();
  await expect(page.getByLabel("Notes")).toBeFocused();
  await frame.getByRole("heading", { name: "Find Your Dogs" }).click();
  await press(page, "f4");
  await expect
    .poll(() => page.evaluate(() => heard.messages.filter(({ turn }) => turn)))
    .toMatchObject([
      { type: "find-your-dogs:turn", turn: { event: "started" } },
      { type: "find-your-dogs:turn", turn: await turnOf(frame) },
    ]);
});

test("a move on the game property is drawn, and new attributes deal a new game", async ({ page, files }) => {
  files.set("/host.html", hostPage(ELEMENT));
  await open(page, "/host.html");
  const element = page.locator("find-your-dogs");
  const message = page.locator(".hunt .message");
  await element.evaluate(({ game }) => game.fly("qld"));
  await expect(message).toContainText("You land in Queensland");
  await element.evaluate((element) => element.setAttribute("start", "8,5,6"));
  await expect(message).toContainText("You come ashore in Tasmania");
  await element.evaluate((element) => element.setAttribute("start", "1,5,6"));
  await expect(message).toContainText("You land in Queensland");
});

test("the game property has the whole handle, and one that has been replaced plays on unseen", async ({
  page,
  files,
}) => {
  files.set("/host.html", hostPage(LISTENERS + ELEMENT));
  await open(page, "/host.html");
  const outcome = await page.locator("find-your-dogs").evaluate(async (element) => {
    const { Game } = await import("/find_your_dogs.js");
    const old = element.game;
    const methods = Object.getOwnPropertyNames(Game.prototype).filter((name) => !/^(__|constructor)/.test(name));
    element.className = "moved";
    await new Promise(requestAnimationFrame);
    const keptByOtherAttributes = element.game === old;
    element.setAttribute("seed", "b");
    while (element.game === old) await new Promise(requestAnimationFrame);
    heard.turns.length = 0;
    return [
      old instanceof Game,
      methods.filter((name) => !Object.hasOwn(old, name)),
      keptByOtherAttributes,
      old.fly(4).event,
      heard.turns,
    ];
  });
  expect(outcome).toEqual([true, [], true, "flew", []]);
  expect((await turnOf(page)).event).toBe("started");
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => !/:last$|:guide:/.test(key)))).toEqual([]);
});

test("a dialog leaves the host page usable", async ({ page, files }) => {
  files.set("/host.html", hostPage(LISTENERS + ELEMENT));
  await open(page, "/host.html");
  await button(page, "How to play").click();
  await page.getByRole("dialog").waitFor();
  await page.getByLabel("Notes").click();
  await expect(page.getByLabel("Notes")).toBeFocused();
});

test.describe("from another origin that allows it", () => {
  test.use({ headers: { "access-control-allow-origin": "*" } });
  const STYLE = "<style>body { font: italic 20px serif; color: red } button, p { margin: 3em; color: lime }</style>";
  const PAIR = `${STYLE}<p>Host</p><section>${ELEMENT}</section><section>${ELEMENT}</section>`;
  const elsewhere = test.extend({
    async pair({ page, baseURL }, use) {
      const markup = hostPage(LISTENERS + PAIR).replace("/element.js", `${baseURL}/element.js`);
      const other = await host(new Map([["/index.html", markup]]));
      await open(page, other.origin);
      await use([0, 1].map((index) => page.locator("section").nth(index)));
      other.close();
    },
  });

  elsewhere("two elements keep their own hunts, keys and styles", async ({ page, pair }) => {
    const histories = () => Promise.all(pair.map(async (one) => (await turnOf(one)).history));
    await button(pair[0], "Fly to Queensland").click();
    await pair[1].getByRole("heading", { name: "Find Your Dogs" }).click();
    await press(page, "f2f3");
    expect(await histories()).toEqual([[4], [2, 3]]);
    expect(await page.evaluate(() => heard.keys)).toEqual([]);
    await reload(page);
    await expect.poll(histories).toEqual([[4], [2, 3]]);

    await expect(page.getByText("Host")).toHaveCSS("color", "rgb(0, 255, 0)");
    expect(await page.evaluate(() => [document.styleSheets.length, document.adoptedStyleSheets.length])).toEqual([
      1, 0,
    ]);
    await expect(pair[0].locator(".hunt .message")).toHaveCSS("font-style", "normal");
    await expect(pair[0].locator(".hunt .message")).toHaveCSS("color", "rgb(31, 42, 54)");

    await quit(pair[0]);
    await openReview(pair[0]);
    await expect(pair[0].locator(".played")).toContainText("Fly to Queensland");
    await expect(button(pair[1], "Quit")).toBeVisible();
  });

  elsewhere("an element can be moved, removed and added again", async ({ page, pair }) => {
    await button(pair[0], "Fly to Queensland").click();
    const element = await pair[0].locator("find-your-dogs").elementHandle();
    await element.evaluate((element) => document.body.append(element));
    await element.evaluate((element) => element.remove());
    await button(pair[1], "Fly to Tasmania").click();
    await element.evaluate((element) => document.querySelector("section").append(element));
    await page.evaluate(() => heard.turns.splice(0));
    await button(pair[0], "Call into New South Wales").click();
    expect(await page.evaluate(() => heard.turns)).toMatchObject([{ event: "good-call", history: [4] }]);
    expect((await turnOf(pair[1])).history).toEqual([8]);
  });
});

test("a frame asks for a height in both conventions, and it settles", async ({ page, files }) => {
  const obey = `<script>addEventListener("message", ({ data }) => {
    if (data.action === "resize") document.querySelector("iframe").height = data.scrollHeight;
  })</script>`;
  files.set("/host.html", hostPage(`${LISTENERS}${obey}<iframe src="/" style="width:100%"></iframe>`));
  await page.goto("/host.html");
  const asked = () =>
    page.evaluate(() => heard.messages.filter((message) => !message.turn && message.action !== "hello"));
  const asking = (height) => [
    `{"subject":"lti.frameResize","height":${height}}`,
    { context: "h5p", action: "resize", scrollHeight: height },
  ];
  await expect.poll(asked).toEqual(asking(560));
  await page.setViewportSize({ width: 360, height: 640 });
  await expect.poll(asked).toEqual([...asking(560), ...asking(640)]);
  await button(page.frameLocator("iframe"), "Play").click();
  expect(await asked()).toHaveLength(4);
});

test("an H5P resizer that loads late still hears the height", async ({ page, files }) => {
  files.set("/host.html", hostPage('<iframe src="/" width="800"></iframe>'));
  await page.goto("/host.html");
  await page.frameLocator("iframe").locator(".game:not([aria-busy])").waitFor();
  await page.evaluate(() => {
    addEventListener("message", ({ source, data }) => {
      if (data.action === "hello") source.postMessage(data, "*");
      if (data.action === "resize") document.querySelector("iframe").height = data.scrollHeight;
    });
    frames[0].postMessage({ context: "h5p", action: "ready" }, "*");
  });
  await expect(page.locator("iframe")).toHaveAttribute("height", "560");
});

test("a frame that is given little height can still be played", async ({ page, files }) => {
  files.set("/host.html", hostPage(`<iframe src="${HUNT}" width="500" height="300"></iframe>`));
  await page.goto("/host.html");
  const frame = page.frameLocator("iframe");
  await marker(frame, 8).click();
  await button(frame, "Fly to Tasmania").click();
  await quit(frame);
  await button(frame, "Play again").click();
});

test("only the site's own page links to the site", async ({ page, files }) => {
  files.set(
    "/host.html",
    hostPage('<find-your-dogs></find-your-dogs><iframe src="/" width="800" height="500"></iframe>'),
  );
  await open(page, "/");
  await button(page, "More").click();
  await expect(page.getByRole("link", { name: "For teachers" })).toHaveAttribute("href", "teach.html");
  await open(page, "/host.html");
  for (const game of [page, page.frameLocator("iframe")]) {
    await button(game, "Play").waitFor();
    await expect(game.getByRole("link")).toHaveCount(0);
    await button(game, "Play").click();
    await quit(game);
    await expect(button(game, "Play again")).toBeVisible();
    await expect(button(game, "Share")).toHaveCount(0);
  }
});

test("the example host page follows the hunt", async ({ page, files }) => {
  for (const [path, file] of siteFiles("dist", "/dist/")) files.set(path, file);
  files.set("/examples/host.html", readFileSync("examples/host.html"));
  await open(page, "/examples/host.html");
  await button(page, "Fly to Queensland").click();
  await expect(page.locator("#clues li")).toHaveText(["WA: no barking", "QLD: barking"]);
});
