// The 3D view: its WebGL context, its pictures and its frames.
import { root } from "../../../common/www/companion/shell.js";
import { find } from "../../../common/www/dom.js";
import { DECOR } from "./decor.js";
import { Scene } from "./engine.js";
import { Quality } from "./quality.js";
import { SIGNS } from "./signs.js";
import { TEXTURES } from "./textures.js";

/** @import { Game, Signs } from "./engine.js" */

export const canvas = /** @type {HTMLCanvasElement} */ (find(root, ".view"));
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Viewer {
  #gl;
  #isAccelerated = isAccelerated();
  #quality = new Quality();
  /** @type {Scene | undefined} */
  #scene;
  /** What each picture was last painted from. @type {Map<string, string>} */
  #painted = new Map();
  /** What the last frame showed, once all had come to rest. */
  #settled = "";
  /** When the last frame was drawn, if it was the one before this. @type {number | undefined} */
  #drawnAt;

  /** Throws where there is no WebGL 2. @param {(isLost: boolean) => void} onLoss */
  constructor(onLoss) {
    const gl = canvas.getContext("webgl2", { alpha: false, antialias: this.#isAccelerated });
    if (!gl) throw new Error("This browser has no WebGL 2.");
    this.#gl = gl;
    canvas.addEventListener("webglcontextlost", (event) => {
      // Without this, the browser would never give it back.
      event.preventDefault();
      this.#forget();
      onLoss(true);
    });
    canvas.addEventListener("webglcontextrestored", () => onLoss(false));
  }

  /** The next frame is a fresh start. */
  rest() {
    this.#settled = "";
    this.#drawnAt = undefined;
  }

  /**
   * Returns whether anything is still on its way.
   * @param {Game} game @param {number} now @param {string} sight Changes whenever the view would.
   */
  draw(game, now, sight) {
    const { scale, near } = this.#quality.level;
    const density = scale * Math.min(devicePixelRatio, this.#isAccelerated ? 2 : 1);
    const size = [canvas.clientWidth, canvas.clientHeight].map((length) => Math.max(1, Math.round(length * density)));
    const last = this.#drawnAt;
    const shown = `${sight} ${size}`;
    this.#drawnAt = undefined;
    if (this.#gl.isContextLost() || (stillness.matches && shown === this.#settled)) return false;
    if (last !== undefined) this.#quality.noteFrame(now - last);
    if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
    try {
      const seconds = stillness.matches ? -1 : Math.max(0, now - (last ?? now)) / 1000;
      const isMoving = this.#sceneFor(game.view().signs).draw(game.moment(), [...size, near, seconds]);
      this.#settled = isMoving ? "" : shown;
      this.#drawnAt = now;
      return isMoving;
    } catch (error) {
      if (this.#gl.isContextLost()) return false;
      throw error;
    }
  }

  /** @param {Signs} signs */
  #sceneFor(signs) {
    this.#scene ??= new Scene(this.#gl);
    for (const [name, paint] of Object.entries({ ...TEXTURES, ...DECOR })) this.#paint(name, "", paint);
    for (const [name, { from, paint }] of Object.entries(SIGNS)) {
      this.#paint(name, JSON.stringify(from.map((key) => signs[key])), () => paint(signs));
    }
    return this.#scene;
  }

  /** @param {string} name @param {string} source @param {typeof TEXTURES.plain} paint */
  #paint(name, source, paint) {
    if (this.#painted.get(name) === source) return;
    const { canvas, context } = paint();
    const image = context.getImageData(0, 0, canvas.width, canvas.height);
    this.#scene?.paint(name, image, this.#isAccelerated ? 8 : 1);
    this.#painted.set(name, source);
  }

  #forget() {
    try {
      this.#scene?.free();
    } catch {
      // It was lost in mid-frame, and is still borrowed.
    }
    this.#scene = undefined;
    this.#painted.clear();
    this.rest();
  }
}

/** Smooth edges can't be turned off later, and software rendering can't afford them. */
function isAccelerated() {
  const probe = document.createElement("canvas").getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  const details = probe?.getExtension("WEBGL_debug_renderer_info");
  const renderer = details ? probe?.getParameter(details.UNMASKED_RENDERER_WEBGL) : "";
  probe?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(probe) && !/swiftshader|llvmpipe|software/i.test(renderer);
}
