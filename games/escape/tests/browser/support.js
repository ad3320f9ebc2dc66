import { button, expect, jsonLines, printedBy, said } from "../../../../tests/browser/support.js";

export * from "../../../../tests/browser/support.js";

/** A room with the fewest cubes. */
export const SEED = "l";
export const HOME = `/escape/?seed=${SEED}`;

/** What the native engine prints, a JSON value a line. */
export const native = (...seed) => jsonLines(printedBy("examples/escapes", seed));

/** Escapes through the list, knowing only what the live region says. It yields on the way, for a look at each screen. */
export async function* escapeByList(page, press = (control) => control.click(), start = "Play without 3D") {
  const choose = async (name) => {
    await press(typeof name === "string" ? button(page, name) : name);
    return said(page).textContent();
  };
  const coloursIn = (text) => text.match(/red|green|blue|yellow/g);
  const leave = async (times) => {
    for (let left = 0; left < times; left++) await choose("Back");
  };

  await choose(start);
  yield "places";
  const found = [];
  for (const place of await page.locator(".offers button").allTextContents()) {
    for (const look of [place, "Crouch", "Hover"]) {
      for (const _ of (await choose(look)).match(/ cube is /g) ?? []) {
        found.push(...coloursIn(await choose(page.getByRole("button", { name: /^Take/ }).first())));
      }
    }
    await leave(1);
  }
  await choose("The whiteboard");
  const order = coloursIn(await choose("Read the whiteboard"));
  yield "whiteboard";
  await leave(2);
  for (const name of ["The desks", "Use the computer"]) await choose(name);
  yield "number pad";
  for (const colour of order) await choose(`${found.filter((cube) => cube === colour).length}`);
  await leave(1);

  await choose("The TVs");
  const wanted = [];
  for (const side of ["left", "middle", "right"]) {
    wanted.push((await choose(`Watch the ${side} TV`)).match(/shows a (.*),.* points (.*)/).slice(1));
    await leave(1);
  }
  for (const name of ["Back", "The window"]) await choose(name);
  yield "things";
  for (const [symbol, direction] of wanted) {
    while (!new RegExp(`faces ${direction}|Clunk`).test(await choose(`Turn the ${symbol} chair`)));
  }
  const numbers = {};
  for (const [symbol] of wanted)
    numbers[coloursIn(symbol)] = Number(/\d+/.exec(await choose(`Read the ${symbol} chair`)));

  for (const name of ["Back", "The safe"]) await choose(name);
  const label = coloursIn(await choose("Inspect the safe"));
  yield "dial";
  let dial = 0;
  for (const colour of label) {
    for (; dial !== numbers[colour]; dial += Math.sign(numbers[colour] - dial)) {
      await choose(dial < numbers[colour] ? "Dial up" : "Dial down");
    }
    await choose("Set");
  }
  for (const name of ["Take the key", "Back", "The door", "Unlock the door"]) await choose(name);
  await expect(said(page)).toHaveText(/^You escaped in .*, with no hints\.$/);
  yield "ending";
}
