// The element keeps its size and look, whatever page it is in.
import { button, element, expect, hostPage, open, test } from "./support.js";

const ELEMENT = '<find-your-dogs seed="a" start="1,5,6" autostart></find-your-dogs>';

async function hosted(page, files, markup) {
  files.set("/host.html", hostPage(`<body style="margin:0">${markup}`));
  return open(page, "/host.html");
}

test("it fills a parent of any layout", async ({ page, files }) => {
  for (const layout of ["flex", "flex;flex-direction:column;align-items:center", "grid;place-items:center"]) {
    await hosted(page, files, `<div style="width:800px;display:${layout}">${ELEMENT}</div>`);
    expect(await element(page).boundingBox(), layout).toMatchObject({ width: 800, height: 640 });
  }
  await hosted(page, files, `<div style="float:left">${ELEMENT}</div>`);
  expect((await element(page).boundingBox()).width).toBeGreaterThanOrEqual(320);
});

test("the host's type and direction change nothing in it", async ({ page, files }) => {
  const pictureIn = async (attributes) =>
    element(await hosted(page, files, `<div ${attributes}>${ELEMENT.replace(" autostart", "")}</div>`)).screenshot();
  const foreign = 'dir="rtl" style="font:italic 31px/3 cursive;letter-spacing:4px;text-align:right;white-space:pre"';
  expect((await pictureIn(foreign)).equals(await pictureIn(""))).toBe(true);
});

test("its height is the attribute's, unless the host's styles give one", async ({ page, files }) => {
  await hosted(page, files, ELEMENT.replace(">", ' height="400">'));
  await element(page).evaluate(({ game }) => game.fly(4));
  for (const [change, height] of [
    [() => {}, "400px"],
    [(element) => element.setAttribute("height", " 30EM "), "480px"],
    [(element) => element.setAttribute("height", "1}*{color:red"), "640px"],
    [(element) => element.setAttribute("style", "height:500px"), "500px"],
  ]) {
    await element(page).evaluate(change);
    await expect(element(page)).toHaveCSS("height", height);
  }
  await expect(page.locator(".hunt .message")).toContainText("Queensland");
});

test("moved into another document, it keeps its styles and its hunt", async ({ page, files }) => {
  await hosted(page, files, `<iframe width="900" height="700"></iframe>${ELEMENT}`);
  await button(page, "Fly to Queensland").click();
  await element(page).evaluate((element) => frames[0].document.body.append(element));
  const frame = page.frameLocator("iframe");
  await expect(frame.locator(".game")).toHaveCSS("background-color", "rgb(20, 88, 106)");
  await button(frame, "Hint").click();
  await expect(frame.getByRole("note")).toBeVisible();
  await button(frame, "Fly to Tasmania").click();
  await expect(frame.locator(".hunt .message")).toContainText("Tasmania");
});
