import { button, expect } from "../../../../tests/browser/support.js";

export * from "../../../../tests/browser/support.js";

export const HOME = "/battleships/?seed=a";
export const square = (page, name) => page.locator(".theirs").getByRole("button", { name: new RegExp(`^${name}\\b`) });
export const shotsAt = (page, whose) => page.locator(`.${whose} .shot`);

export async function toBattle(page) {
  await button(page, "Play").click();
  await button(page, "Ready").click();
}

/** Fires at the first open square whenever it may, until the battle is over. */
export async function fireAway(page) {
  await page.waitForFunction(
    () => {
      document.querySelector('.theirs [aria-disabled="false"]')?.click();
      return document.querySelector(".game").dataset.screen === "ending";
    },
    null,
    { polling: 20 },
  );
  await expect(page.locator(".verdict h2")).toHaveText(/Victory!|Sunk!/);
}

/** The computer's ships for these options, found by surrendering a game of the same seed. */
export function hiddenShips(page, options) {
  return page.evaluate(async (options) => {
    const { default: init, Game } = await import("/battleships/battleships.js");
    await init();
    const game = new Game(options);
    game.resign();
    return game.view().theirs.ships.map(({ place }) => place);
  }, options);
}
