// Seeded mutations of the pages' inputs: their addresses and what they have stored.
// FUZZ_ROUNDS makes the search longer. `cargo xtask fuzz` covers the Rust parsers.
import { expect, test } from "./support.js";

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 6);
const SCRAPS = [
  "",
  " ",
  "\n",
  ":",
  ".",
  ",",
  "-",
  "~2",
  "%",
  "%00",
  "&",
  "=",
  "9".repeat(30),
  "-1",
  "null",
  "__proto__",
  "💥",
  "<b>",
  "[",
  "x".repeat(5000),
];
/** Each page's address, the buttons that make it store something, and any more that it might have stored. */
const PAGES = [
  ["/?seed=a&hunts=2&start=1,5,6&move-limit=9&dogs=A,B", ["Play", "Fly to Queensland", "Quit", "Yes, quit"]],
  ["/?villain=Ned", ["Daily hunt", "Quit", "Yes, quit"]],
  [
    "/battleships/?seed=a&size=8&ships=3,2",
    ["Play", "Shuffle"],
    { "battleships:seats-1": `BCDFGH ${"a".repeat(32)} ${9e12} ` },
  ],
  ["/ark/?seed=a", ["Tiger", "Hunt"]],
  ["/escape/?seed=a", ["Play without 3D", "Hint"]],
];

for (const [address, buttons, more] of PAGES) {
  test(`${address} starts, whatever is done to its address or its storage`, async ({ page }) => {
    test.setTimeout(60_000 + 3000 * ROUNDS);
    let luck = 1;
    const random = (limit) => {
      luck = (luck * 48271) % 2147483647;
      return luck % limit;
    };
    const mutate = (text) => {
      const at = random(text.length + 1);
      return text.slice(0, at) + SCRAPS[random(SCRAPS.length)] + text.slice(at + [0, 1, 3, 99][random(4)]);
    };
    await page.goto(address);
    for (const name of buttons) await page.getByRole("button", { name: new RegExp(`^${name}( ?,|$)`) }).press("Enter");
    const stored = await page.evaluate(() => [{ ...localStorage }, { ...sessionStorage }]);
    Object.assign(stored[0], more);

    for (let round = 0; round < ROUNDS; round++) {
      const [path, query] = address.split("?");
      const spoilt = stored.map((area) =>
        Object.entries(area).map(([key, value]) => [key, random(3) ? mutate(value) : value]),
      );
      // From another page, so that the game can't store anything as it leaves.
      await page.goto("/blank.html");
      await page.evaluate((areas) => {
        for (const [index, area] of [localStorage, sessionStorage].entries()) {
          area.clear();
          for (const [key, value] of areas[index]) area.setItem(key, value);
        }
      }, spoilt);
      await page.goto(`${path}?${round % 3 ? query : mutate(query)}`);
      await expect(
        page.locator(".game:not([aria-busy]) .panel:visible"),
        JSON.stringify([page.url(), spoilt]),
      ).toHaveCount(1);
      const reader = page.getByRole("button", { name: /^(Statistics|Play a friend)$/ });
      if (await reader.isVisible()) await reader.press("Enter");
    }
  });
}
