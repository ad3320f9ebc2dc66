// The room in 3D, by real input. Software rendering is slow, so these wait on state and never on time.
import { button, expect, expectAccessible, HOME, native, open, PHONE, reload, SEED, said, test } from "./support.js";

const SMALL = { width: 600, height: 340 };
const DEGREES_A_DRAGGED_PIXEL = 0.25;
const refusePointerLock = () => {
  Element.prototype.requestPointerLock = () => Promise.reject(new DOMException("Refused", "SecurityError"));
};
/** A stand-in, because headless Chromium floods any page with mouse moves while it really holds the pointer. */
const grantPointerLock = () => {
  const hold = (value) => {
    Object.defineProperty(document, "pointerLockElement", { value, configurable: true });
    setTimeout(() => document.dispatchEvent(new Event("pointerlockchange")));
  };
  Element.prototype.requestPointerLock = function () {
    hold(this);
  };
  document.exitPointerLock = () => hold(null);
};
const countDraws = () => {
  const { drawElementsInstanced } = WebGL2RenderingContext.prototype;
  window.draws = 0;
  WebGL2RenderingContext.prototype.drawElementsInstanced = function (...details) {
    window.draws++;
    drawElementsInstanced.apply(this, details);
  };
};
const frames = (page, count) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

/** Where the player stands, from the tab's save. */
const poseOf = (page) =>
  page.evaluate(async () => {
    const { default: init, Game } = await import("./escape.js");
    await init();
    return Game.load(Object.values(sessionStorage)[0].split("\n")[0]).pose();
  });

async function enter(page, pointerLock = refusePointerLock) {
  await page.addInitScript(pointerLock);
  await page.addInitScript(countDraws);
  await button(await open(page, HOME), "Play").click();
  await page.waitForFunction(() => window.draws > 0);
}

/** Drags the view round to a point, at eye level if it has no height. */
async function face(page, x, z, y) {
  const degrees = (rise, run) => (Math.atan2(rise, run) * 180) / Math.PI;
  for (;;) {
    const pose = await poseOf(page);
    const right = ((pose.yaw - degrees(x - pose.x, z - pose.z) + 900) % 360) - 180;
    const eye = { standing: 1.62, crouching: 0.6, hovering: 3.05 }[pose.stance];
    const up = y === undefined ? 0 : degrees(y - eye, Math.hypot(x - pose.x, z - pose.z)) - pose.pitch;
    if (Math.hypot(right, up) < 0.6 && (y === undefined || Math.abs(pose.height - eye) < 0.001)) return;
    // By way of a point aside, so that even a small turn is a drag and not a click.
    await page.mouse.move(200, 140);
    await page.mouse.down();
    await page.mouse.move(220, 140);
    await page.mouse.move(
      200 + Math.round(right / DEGREES_A_DRAGGED_PIXEL),
      140 - Math.round(up / DEGREES_A_DRAGGED_PIXEL),
    );
    await page.mouse.up();
  }
}

async function walkTo(page, [x, z]) {
  for (let pose = await poseOf(page); Math.hypot(x - pose.x, z - pose.z) > 0.17; pose = await poseOf(page)) {
    await face(page, x, z);
    await page.keyboard.press("w", { delay: 370 * Math.hypot(x - pose.x, z - pose.z) });
  }
}

test.use({ viewport: SMALL });

test("a whole escape is made by keys and dragging, where pointer lock is refused", async ({ page }) => {
  test.setTimeout(400_000);
  await enter(page);
  for (const { call, message, approach } of native(SEED)) {
    if (approach) {
      if (await button(page, "Back").isVisible()) await page.keyboard.press("e");
      const { stance } = await poseOf(page);
      if (stance !== approach.stance)
        await page.keyboard.press([approach.stance, stance].find((one) => one !== "standing")[0]);
      for (const corner of approach.way) await walkTo(page, corner);
      await face(page, approach.centre[0], approach.centre[2], approach.centre[1]);
    }
    const [act, number] = call;
    const keys = { use: ["e"], type: [`${number}`], set: ["Enter"] }[act];
    for (const key of keys ?? Array(Math.abs(number)).fill(number > 0 ? "ArrowUp" : "ArrowDown"))
      await page.keyboard.press(key);
    if (number !== 0 || act !== "dial") await expect(page.locator(".message")).toHaveText(message);
  }
  await expect(page.locator(".result")).toHaveText(/It took you .*seconds?, with no hints/);
});

test("a captured mouse looks and clicks, losing it pauses, and a reload resumes in place", async ({ page }) => {
  await enter(page, grantPointerLock);
  await page.waitForFunction(() => document.pointerLockElement);
  const before = await poseOf(page);
  await page.mouse.move(300, 150);
  const { yaw, pitch } = await page.keyboard.press("s").then(() => poseOf(page));
  expect(yaw).not.toBe(before.yaw);
  // A captured mouse has no edge to stop at. The snack machine is to the east.
  await page.locator(".view").dispatchEvent("pointermove", { movementX: (yaw - 115) / 0.14, movementY: pitch / 0.14 });
  await page.mouse.down();
  await page.mouse.up();
  await expect(said(page)).toHaveText(/doubloons/);
  await page.evaluate(() => document.exitPointerLock());
  await expect(said(page)).toHaveText("Paused.");
  const after = await poseOf(page);
  expect(after.yaw).not.toBe(before.yaw);
  await reload(page);
  await button(page, "Resume").click();
  expect(await poseOf(page)).toEqual(after);
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("it draws nothing while paused or hidden", async ({ page }) => {
    await enter(page);
    const drawsInSomeFrames = async () => {
      await page.evaluate("window.draws = 0");
      await frames(page, 4);
      return page.evaluate("window.draws");
    };
    expect(await drawsInSomeFrames()).toBeGreaterThan(0);
    await page.keyboard.press("p");
    expect(await drawsInSomeFrames()).toBe(0);
    await button(page, "Resume").press("Enter");
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    expect(await drawsInSomeFrames()).toBe(0);
  });
});

test("a lost context comes back with the same picture, and a switch darkens it", async ({ page }) => {
  await enter(page);
  await face(page, -5, 1.55, 1.7);
  await page.keyboard.press("e");
  await expect(said(page)).toHaveText("Too far: walk closer.");
  await face(page, 2.42, 4, 1.3);
  await expect(page.locator(".crosshair")).toHaveText("Switch the desks' light");
  await expectAccessible(page, "the room");
  const brightness = async () => {
    await frames(page, 6);
    const shot = await page.screenshot({ clip: { x: 50, y: 60, width: 200, height: 150 } });
    return page.evaluate(
      async (bytes) => {
        const context = new OffscreenCanvas(200, 150).getContext("2d");
        context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
        return (
          context.getImageData(0, 0, 200, 150).data.reduce((sum, value, index) => sum + (index % 4 === 1) * value, 0) /
          30_000
        );
      },
      [...shot],
    );
  };
  const lit = await brightness();
  await page.evaluate(() => {
    window.loser = document.querySelector(".view").getContext("webgl2").getExtension("WEBGL_lose_context");
    window.loser.loseContext();
  });
  await expect(said(page)).toHaveText(/3D view was lost/);
  await page.evaluate(() => window.loser.restoreContext());
  await expect(said(page)).toHaveText(/passcode/);
  expect(Math.abs((await brightness()) - lit)).toBeLessThan(3);
  await page.keyboard.press("e");
  expect(await brightness()).toBeLessThan(0.8 * lit);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a drag looks, the ring walks and a tap uses", async ({ page, context }) => {
    await enter(page);
    const screen = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    const start = await poseOf(page);
    // From the start, the door is this far round to the left.
    for (let swipe = 0; swipe < 2; swipe++) {
      await touch("touchStart", { x: 320, y: 150 });
      for (const x of [200, 54]) await touch("touchMove", { x, y: 150 });
      await touch("touchEnd");
    }
    await expect(page.locator(".crosshair")).toHaveText("Try the door");
    // A finger rolls as it taps.
    const view = await page.locator(".view").boundingBox();
    const middle = { x: view.x + view.width / 2, y: view.y + view.height / 2 };
    await touch("touchStart", middle);
    await touch("touchMove", { ...middle, x: middle.x + 10 });
    await touch("touchEnd");
    await expect(said(page)).toHaveText(/The door is locked/);

    const { x, y, width } = await page.locator(".stick").boundingBox();
    const thumb = { id: 0, x: x + width / 2, y: y + 10 };
    const crouch = await button(page, "Crouch").boundingBox();
    const finger = { id: 1, x: crouch.x + 20, y: crouch.y + 20 };
    await touch("touchStart", thumb);
    await frames(page, 10);
    await touch("touchStart", thumb, finger);
    await touch("touchEnd", finger);
    await expect(button(page, "Crouch")).toHaveAttribute("aria-pressed", "true");
    await touch("touchEnd");
    await expect.poll(async () => (await poseOf(page)).z).toBeGreaterThan(start.z);
    await button(page, "Hover").tap();
    await expect(button(page, "Hover")).toHaveAttribute("aria-pressed", "true");
  });
});
