// Walking and looking: by keys, a captured mouse, a drag or the touch ring.
import { root } from "../../../common/www/companion/shell.js";
import { find } from "../../../common/www/dom.js";
import { canvas } from "./viewer.js";

/** @import { Game } from "./engine.js" */

/** By position, so that other layouts have them in the same place: forwards, rightwards, turn right, turn up. */
const KEYS = /** @type {Record<string, number[]>} */ ({
  KeyW: [1, 0, 0, 0],
  KeyS: [-1, 0, 0, 0],
  KeyD: [0, 1, 0, 0],
  KeyA: [0, -1, 0, 0],
  ArrowRight: [0, 0, 1, 0],
  ArrowLeft: [0, 0, -1, 0],
  ArrowUp: [0, 0, 0, 0.7],
  ArrowDown: [0, 0, 0, -0.7],
});
const DEGREES = { aSecond: 95, aCapturedPixel: 0.14, aDraggedPixel: 0.25 };
/** In pixels. Any further is a drag. A finger rolls as it taps. */
const SLACK = { mouse: 6, finger: 16 };
const stick = find(root, ".stick");

/** @param {string} code A key's position. */
export const walks = (code) => code in KEYS;
export const isCaptured = () => document.pointerLockElement === canvas;

/** Where it is refused, dragging looks around. */
export async function capture() {
  if (!matchMedia("(any-pointer: fine)").matches) return;
  try {
    await canvas.requestPointerLock();
  } catch {
    // As above.
  }
}

export class Steering {
  #game;
  /** @type {Set<string>} */
  #held = new Set();
  #push = [0, 0];
  #movedAt = 0;
  /** @type {{ id: number, x: number, y: number, isTap: boolean } | undefined} */
  #drag;
  /** The point of the view that is aimed at: right and up, from -1 to 1. A free mouse aims for itself. */
  aim = [0, 0];

  /** @param {() => Game | undefined} game The one to steer, if any. @param {() => void} click @param {() => void} stopped */
  constructor(game, click, stopped) {
    this.#game = game;
    document.addEventListener("keydown", (event) => {
      if (!KEYS[event.code] || !game() || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      this.advance(event.timeStamp);
      this.#held.add(event.code);
      this.aim = [0, 0];
    });
    document.addEventListener("keyup", (event) => {
      this.advance(event.timeStamp);
      if (this.#held.delete(event.code)) stopped();
    });
    addEventListener("blur", () => this.release());
    this.#bindView(click, stopped);
    this.#bindStick(stopped);
  }

  release() {
    this.#held.clear();
    this.#push = [0, 0];
    this.#drag = undefined;
    this.aim = [0, 0];
  }

  /** Called for keys as well as frames, so that a short press counts the same at any frame rate. @param {number} now */
  advance(now) {
    const seconds = Math.min(Math.max(0, now - this.#movedAt) / 1000, 0.5);
    const sum = (/** @type {number} */ axis) => [...this.#held].reduce((total, code) => total + KEYS[code][axis], 0);
    this.#movedAt = Math.max(now, this.#movedAt);
    this.#game()?.look([sum(2), sum(3)].map((turn) => turn * DEGREES.aSecond * seconds));
    this.#game()?.walk([sum(0) + this.#push[0], sum(1) + this.#push[1], seconds]);
  }

  /** @param {() => void} click @param {() => void} stopped */
  #bindView(click, stopped) {
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || !this.#game()) return;
      this.#drag = { id: event.pointerId, x: event.clientX, y: event.clientY, isTap: true };
      if (!isCaptured()) canvas.setPointerCapture(event.pointerId);
    });
    canvas.addEventListener("pointermove", (event) => {
      const drag = this.#drag;
      if (isCaptured()) {
        if (!event.movementX && !event.movementY) return;
        this.aim = [0, 0];
        this.#game()?.look([event.movementX, -event.movementY].map((pixels) => pixels * DEGREES.aCapturedPixel));
      } else if (drag?.id === event.pointerId) {
        const right = event.clientX - drag.x;
        const up = drag.y - event.clientY;
        if (drag.isTap && Math.hypot(right, up) < SLACK[event.pointerType === "mouse" ? "mouse" : "finger"]) return;
        Object.assign(drag, { x: event.clientX, y: event.clientY, isTap: false });
        this.aim = [0, 0];
        this.#game()?.look([right, up].map((pixels) => pixels * DEGREES.aDraggedPixel));
      } else if (event.pointerType === "mouse" && (event.movementX || event.movementY)) {
        this.aim = pointIn(canvas, event);
      }
    });
    canvas.addEventListener("pointerleave", () => {
      this.aim = [0, 0];
    });
    // Not on click, which browsers withhold from a tap that follows a quick swipe.
    canvas.addEventListener("pointerup", (event) => {
      const drag = this.#drag;
      const before = this.aim;
      this.#drag = undefined;
      stopped();
      if (drag?.id !== event.pointerId || !drag.isTap) return;
      if (!isCaptured()) this.aim = pointIn(canvas, { clientX: drag.x, clientY: drag.y });
      click();
      this.aim = before;
    });
    // A tap's click would land on whatever the tap has just opened.
    canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  }

  /** @param {() => void} stopped */
  #bindStick(stopped) {
    const push = (/** @type {number[]} */ [right, up], /** @type {number} */ now) => {
      const length = Math.max(1, Math.hypot(right, up));
      this.advance(now);
      this.#push = [up / length, right / length];
      find(stick, "i").style.translate = `${(60 * right) / length}% ${(-60 * up) / length}%`;
    };
    stick.addEventListener("pointerdown", (event) => {
      stick.setPointerCapture(event.pointerId);
      push(pointIn(stick, event), event.timeStamp);
    });
    stick.addEventListener("pointermove", (event) => {
      if (stick.hasPointerCapture(event.pointerId)) push(pointIn(stick, event), event.timeStamp);
    });
    // While a thumb is down, browsers make no click of another finger's tap.
    root.addEventListener("touchend", (event) => {
      const pressed = event.touches.length > 0 && /** @type {Element} */ (event.target).closest("button");
      if (!pressed) return;
      if (event.cancelable) event.preventDefault();
      pressed.click();
    });
    stick.addEventListener("lostpointercapture", (event) => {
      push([0, 0], event.timeStamp);
      stopped();
    });
  }
}

/** Right and up from its middle, from -1 to 1. @param {Element} element @param {Pick<MouseEvent, "clientX" | "clientY">} point */
function pointIn(element, { clientX, clientY }) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [(2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height];
}
