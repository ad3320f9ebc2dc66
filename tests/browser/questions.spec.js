// A saved position and a question about it, wherever the game is shown.
import { pathToFileURL } from "node:url";
import {
  answer,
  button,
  download,
  element,
  expect,
  feedback,
  HUNT,
  hostPage,
  marker,
  open,
  openReview,
  positionAfter,
  press,
  puzzlesOf,
  quit,
  said,
  test,
  verdict,
} from "./support.js";

const asking = (save, ask) => `/?save=${save}&ask=${ask}&go`;

test("picking states is marked at once, with a reason for each that is wrong or missed", async ({ page }) => {
  await open(page, asking(await positionAfter(page, "f4"), "dogs"));
  await expect(page.locator(".clues li")).toHaveText([/Began in WA.*no barking/, /Flew to QLD.*Heard barking/]);
  await button(page, "Check").click();
  await expect(page.locator(".notice")).toContainText("at least one");

  await marker(page, 2).click();
  await expect(marker(page, 2)).toHaveAttribute("aria-pressed", "true");
  await answer(page, "77");
  await expect(verdict(page)).toBeFocused();
  await expect(feedback(page).locator("p")).toHaveText([
    /^Not NT. No barking in WA/,
    /^You missed NSW. NSW is one flight from QLD/,
  ]);
  await expect(said(page)).toContainText("Not quite. Not NT.");
  await marker(page, 7).click();
  await expect(page.getByRole("note")).toContainText("Barking in QLD (move 1), and VIC is not one flight");

  await button(page, "Try again").click();
  await answer(page, "5");
  await expect(verdict(page)).toHaveText("Right!");
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test("a best move is right, a sound one is told so, and one that is not connected is no answer", async ({ page }) => {
  await open(page, asking(await positionAfter(page, ""), "move"));
  await press(page, "f5");
  await expect(page.locator(".offer")).toContainText("Not connected");
  for (const [keys, heading] of [
    ["f3", "Right!"],
    ["f8", "Right!"],
    ["f2", "Nearly!"],
    ["c2", "Not quite."],
  ]) {
    await press(page, keys);
    await expect(verdict(page)).toHaveText(heading);
    expect((await feedback(page).textContent()).includes("A sound move")).toBe(heading === "Nearly!");
    await button(page, "Try again").click();
  }
});

test("a failed sure win shows the placement that beat it, and a hint draws one move", async ({ page }) => {
  const [{ save, first }] = puzzlesOf(1);
  await open(page, asking(save, "sure-win"));
  await expect(page.locator(".task")).toHaveText("Make sure of a good call in 2 moves.");
  await expect(page.locator(".answers .tag, .marker > .drawn:not([hidden])")).toHaveCount(0);
  await page
    .getByRole("button", { name: /^Call into/ })
    .first()
    .click();
  await expect(page.getByRole("button", { name: /held the dogs/ })).toHaveCount(1);
  await button(page, "Hint").click();
  await expect(page.locator(".moves-made [data-ends]")).toHaveAttribute("data-ends", new RegExp(` ${first[0].state}$`));
  await press(page, `f${first[0].state}`);
  await expect(said(page)).toContainText("1 move is left");
  await expect(page.locator(".answers .tag")).toHaveCount(0);
});

test("an element sends its answers and a frame posts them, with no turn from either", async ({ page, files }) => {
  const save = await positionAfter(page, "f4");
  const listener = `<script>heard = []; for (const type of ["answer", "turn"]) document.addEventListener(type, (event) => heard.push(event.detail));
    addEventListener("message", ({ data }) => data.type && heard.push(data))</script>`;
  const frames = [`index.html?save=${save}&ask=jarnaby`, "find-your-dogs.html?level=1"].map(
    (src) => `<iframe width=900 height=640 src="${src}"></iframe>`,
  );
  files.set(
    "/host.html",
    hostPage(`${listener}<find-your-dogs save="${save}" ask="dogs"></find-your-dogs>${frames.join("")}`),
  );
  await open(page, "/host.html");
  await marker(page, 5).click();
  await button(page, "Check").click();
  const [framed, single] = [0, 1].map((index) => page.frameLocator("iframe").nth(index));
  await marker(framed, 6).click();
  await button(framed, "Check").click();
  await button(single, "Call into Queensland").click();
  await expect(button(single, "Home")).toBeHidden();
  await expect
    .poll(() => page.evaluate("heard"))
    .toEqual([
      { ask: "dogs", right: true },
      { type: "find-your-dogs:answer", answer: { ask: "jarnaby", right: false } },
      { type: "find-your-dogs:answer", answer: { ask: "sure-win", right: true } },
    ]);
});

test("changing an element's attributes moves between questions and hunts", async ({ page, files }) => {
  files.set("/host.html", hostPage('<find-your-dogs level="5" villain="<img src=x>"></find-your-dogs>'));
  await open(page, "/host.html");
  await marker(page, 2).click();
  await element(page).evaluate((element) => element.setAttribute("level", "13"));
  await expect(page.locator(".map > .note")).toContainText("<img src=x> is one flight");
  await expect(page.locator('.marker[aria-pressed="true"]')).toHaveCount(0);
  await element(page).evaluate((element) => element.removeAttribute("level"));
  await button(page, "Play").click();
  await expect(page.locator(".question, .map > .note").filter({ visible: true })).toHaveCount(0);
  await expect(page.locator(".marker.here .stamp.music")).toBeVisible();
});

test("a question that can't be asked says why, and leaves a hunt to play", async ({ page }) => {
  const fresh = await positionAfter(page, "");
  const finished = await positionAfter(page, "c2c3c4");
  for (const [address, cause] of [
    [asking(fresh.slice(0, -2), "dogs"), "cut short"],
    [asking(finished, "move"), "hunt is over"],
    [asking(await positionAfter(page, "c2", "&move-limit=3"), "move"), "hopeless"],
    [asking(await positionAfter(page, "f2f6"), "sure-win"), "dazed"],
    [asking(fresh, "cats"), "ask: Expected one of"],
    ["/?ask=dogs", "save setting is missing"],
    ["/?level=21", "from 1 to 20"],
  ]) {
    await open(page, address);
    await expect(page.locator(".notice")).toContainText(cause);
    await expect(page.locator(".question")).toBeHidden();
  }
});

test("the review turns any of its moves into a question", async ({ page, context }) => {
  await open(page, `${HUNT}&coach=after`);
  await press(page, "f4f5");
  await quit(page);
  await openReview(page);
  await button(page, "Next move").click();
  for (const name of ["Share", "Ask about this position"]) await button(page, name).click();
  await button(page, "Which move is best?").click();
  await expect(page.getByRole("textbox")).toHaveValue(/&ask=move&go$/);
  const link = await page.getByRole("textbox").inputValue();
  await button(page, "Element").click();
  await expect(page.getByRole("textbox")).toHaveValue(
    /element\.js"><\/script>\n<find-your-dogs save="fyd1-.*" ask="move">/,
  );
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();

  const student = await open(await context.newPage(), `${link}).`);
  await press(student, "c5");
  await expect(verdict(student)).toHaveText("Right!");
  await button(student, "Home").click();
  await expect(button(student, "Daily hunt")).toBeVisible();
});

test("the teachers' page hands out a question on the preview, and keeps it through a reload", async ({
  page,
  context,
}) => {
  await open(page, "/teach.html?seed=a&start=1,5,6");
  await button(page, "Play").click();
  await press(page, "f4");
  await button(page, "Ask about this position").click();
  await page.getByLabel("Your question").selectOption("move");
  await page.reload();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/index\.html\?save=fyd1-.*&ask=move&go$/);
  await expect(button(page, "Download SCORM package")).toBeHidden();
  const student = await open(
    await context.newPage(),
    String(pathToFileURL(await download(page, "Download single file"))),
  );
  await press(student, "c5");
  await expect(verdict(student)).toHaveText("Right!");

  await button(page, "Hand out the hunt instead").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/seed=a/);
  await button(page, "Play").click();
  await quit(page);
  await button(page, "Ask about this position").click();
  await expect(page.locator("#ask-error")).toContainText("hunt is over");
  await expect(button(page, "Copy link")).toBeDisabled();
});
