import { button, expect, HUNT, marker, open, PHONE, press, saveOf, test, turnOf } from "./support.js";

const moves = async (page) => (await turnOf(page)).status.moves;

async function hold(page, key) {
  for (let repeats = 0; repeats < 8; repeats++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

test("a double click makes one move", async ({ page }) => {
  await open(page);
  await button(page, "Fly to Northern Territory").dblclick();
  expect(await moves(page)).toBe(1);
  await button(page, "Call into Queensland").click({ clickCount: 3 });
  expect(await moves(page)).toBe(2);
  await marker(page, 3).dblclick();
  await button(page.locator(".offer"), "Fly to South Australia").dblclick();
  expect(await moves(page)).toBe(3);
});

test("a held key makes one move", async ({ page }) => {
  await open(page);
  await page.keyboard.down("c");
  await hold(page, "2");
  await hold(page, "c");
  await hold(page, "2");
  expect(await moves(page)).toBe(1);
  await button(page, "Call into Queensland").focus();
  await hold(page, "Enter");
  expect(await moves(page)).toBe(2);
  await marker(page, 4).focus();
  await hold(page, "Enter");
  expect(await moves(page)).toBe(2);
});

test("the move that ends a hunt can't also dismiss the ending", async ({ page }) => {
  await open(page, `${HUNT}&preset=careful`);
  await button(page, "Call into Tasmania").focus();
  await hold(page, "Enter");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Space");
  const { x, y } = await button(page, "Play again").boundingBox();
  await page.mouse.move(x + 9, y + 9);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(page.getByRole("heading", { name: "Deported!" })).toBeVisible();
});

test("no single key changes a hunt in progress", async ({ page }) => {
  await open(page);
  await press(page, "f4");
  await page.locator(".news").click();
  const before = await saveOf(page);
  for (const key of [..."abcdefghijklmnopqrstuvwxyz0123456789", "Enter", "Space", "Backspace", "Delete"]) {
    await page.keyboard.press(key);
    await page.keyboard.press("Escape");
    await page.locator(".news").focus();
  }
  expect(await saveOf(page)).toBe(before);
});

test("keys work in capitals and on other layouts", async ({ page }) => {
  await open(page);
  await press(page, "F4");
  await page.locator(".game").dispatchEvent("keydown", { key: "а", code: "KeyF" });
  await page.locator(".game").dispatchEvent("keydown", { key: "é", code: "Digit2" });
  expect((await turnOf(page)).history).toEqual([4, 2]);
});

test.describe("on the narrowest phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("a double tap makes one move and doesn't zoom, while a pinch may", async ({ page }) => {
    await open(page);
    await marker(page, 4).tap();
    const { x, y } = await button(page, "Fly to Queensland").boundingBox();
    const browser = await page.context().newCDPSession(page);
    const now = Date.now() / 1000;
    for (const [type, seconds] of [
      ["touchStart", 0],
      ["touchEnd", 0.03],
      ["touchStart", 0.1],
      ["touchEnd", 0.13],
    ]) {
      const touchPoints = type === "touchStart" ? [{ x: x + 20, y: y + 20 }] : [];
      await browser.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: now + seconds });
    }
    await expect.poll(() => moves(page)).toBe(1);
    await expect(page.locator(".offer")).toBeHidden();
    await expect(page.locator(".game")).toHaveCSS("touch-action", "manipulation");
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    await browser.send("Input.synthesizePinchGesture", { x: 160, y: 200, scaleFactor: 2 });
    expect(await page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.2);
  });

  test("every move has a 44 px target of its own", async ({ page }) => {
    for (const keys of ["f4f8f7f3f2", "f4f8f6"]) {
      await open(page, `${HUNT}&villain=${keys}`);
      await press(page, keys);
      const stolen = await page.locator("[data-state]").evaluateAll((markers) =>
        markers
          .filter((marker) => {
            const { x, y, width, height } = marker.getBoundingClientRect();
            const rim = Array.from({ length: 16 }, (_, step) => (step * Math.PI) / 8);
            const hit = (angle) =>
              marker
                .getRootNode()
                .elementFromPoint(x + width / 2 + 21 * Math.cos(angle), y + height / 2 + 21 * Math.sin(angle));
            return Math.min(width, height) < 44 || !rim.every((angle) => marker.contains(hit(angle)));
          })
          .map((marker) => marker.dataset.state),
      );
      expect(stolen).toEqual([]);
    }
    for (let state = 1; state <= 8; state++) {
      await press(page, String(state));
      await expect(page.locator(".offer")).toBeInViewport({ ratio: 1 });
      for (const target of await page.getByRole("button").all()) {
        const { width, height } = await target.boundingBox();
        expect(Math.min(width, height)).toBeGreaterThan(43.9);
      }
    }
  });
});
