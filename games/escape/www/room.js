// Playing in 3D: runs the frames, aims the crosshair and holds the mouse.
import { currentDialog } from "../../../common/www/companion/dialogs.js";
import { root } from "../../../common/www/companion/shell.js";
import { find } from "../../../common/www/dom.js";
import { capture, isCaptured, Steering } from "./steering.js";
import { canvas, Viewer } from "./viewer.js";

/** @import { Session } from "./session.js" */

export class Room {
  #session;
  #steering;
  /** @type {Viewer | undefined} */
  #viewer;
  #frame = 0;
  #isWalking = false;
  #wantsMouse = false;
  /** Counts the acts, each of which may change what is seen. */
  #changes = 0;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const steered = () => (this.#isWalking ? session.game : undefined);
    this.#steering = new Steering(
      steered,
      () => this.useTarget() || capture(),
      () => session.keep(),
    );
    document.addEventListener("pointerlockchange", () => {
      // The browser takes Escape for itself while it holds the mouse.
      if (!isCaptured() && this.#isWalking && !currentDialog()) session.pause();
      if (isCaptured() && !this.#isWalking) document.exitPointerLock();
    });
  }

  get controls() {
    return matchMedia("(pointer: coarse)").matches
      ? "The ring walks, a drag looks and a tap uses."
      : "W A S D walk, the mouse looks, and E or a click uses.";
  }

  /** Throws where there is no WebGL. */
  open() {
    this.#viewer ??= new Viewer((isLost) => {
      const waiting = "The 3D view was lost, and should come back. If it doesn't, pause and play without 3D.";
      if (this.#frame) this.#session.tell(isLost ? waiting : this.#session.game.view().goal);
    });
    this.#wantsMouse = true;
  }

  /** Frames run only while the room is in sight. @param {boolean} isSeen @param {boolean} isWalking */
  follow(isSeen, isWalking) {
    this.#changes++;
    if (isWalking !== this.#isWalking) {
      this.#steering.release();
      if (!isWalking) this.#wantsMouse = isCaptured();
      this.#isWalking = isWalking;
      if (isWalking && this.#wantsMouse) capture();
      else if (isCaptured()) document.exitPointerLock();
    }
    if (isSeen === Boolean(this.#frame)) return;
    cancelAnimationFrame(this.#frame);
    this.#viewer?.rest();
    this.#frame = isSeen ? requestAnimationFrame((now) => this.#run(now)) : 0;
  }

  /** Returns whether there was anything to use. */
  useTarget() {
    const target = this.#aim();
    if (target?.thing === null) this.#session.tell(`${target.label}.`);
    else if (target) this.#session.act("use", target.thing);
    return Boolean(target);
  }

  #aim() {
    const aspect = canvas.clientWidth / Math.max(1, canvas.clientHeight);
    const target = this.#isWalking ? this.#session.game.aim([...this.#steering.aim, aspect]) : null;
    const crosshair = find(root, ".crosshair");
    const [right, up] = this.#steering.aim;
    const label = find(crosshair, "p");
    if (label.textContent !== (target?.label ?? "")) label.textContent = target?.label ?? "";
    crosshair.style.cssText = `left:${50 + 50 * right}%;top:${50 - 50 * up}%;--side:${right}`;
    return target;
  }

  /** @param {number} now */
  #run(now) {
    const { game } = this.#session;
    this.#frame = requestAnimationFrame((next) => this.#run(next));
    this.#steering.advance(now);
    try {
      const sight = JSON.stringify([game.pose(), this.#aim(), this.#changes]);
      if (!this.#viewer?.draw(game, now, sight) && game.view().stage === "escaped") this.#session.pause();
    } catch (error) {
      this.#session.giveUp3d(error);
    }
  }
}
