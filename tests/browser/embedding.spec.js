import { button, expect, HUNT, hostPage, open, press, test, turnOf } from "./support.js";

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
    .poll(() => page.evaluate(() => heard.messages))
    .toMatchObject([
      { type: "find-your-dogs:turn", turn: { event: "started" } },
      { type: "find-your-dogs:turn", turn: await turnOf(frame) },
    ]);
});

test("a move on the game property is drawn, and new attributes deal a new game", async ({ page, files }) => {
  files.set("/host.html", hostPage(ELEMENT));
  await open(page, "/host.html");
  const [element, message] = [page.locator("find-your-dogs"), page.locator(".hunt .message")];
  await element.evaluate(({ game }) => game.fly("qld"));
  await expect(message).toContainText("You land in Queensland");
  await element.evaluate((element) => element.setAttribute("start", "8,5,6"));
  await expect(message).toContainText("You come ashore in Tasmania");
  await element.evaluate((element) => element.setAttribute("start", "1,5,6"));
  await expect(message).toContainText("You land in Queensland");
});

test("a dialog leaves the host page usable", async ({ page, files }) => {
  files.set("/host.html", hostPage(LISTENERS + ELEMENT));
  await open(page, "/host.html");
  await button(page, "How to play").click();
  await page.getByLabel("Notes").click();
  await expect(page.getByLabel("Notes")).toBeFocused();
});
