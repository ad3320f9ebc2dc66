// Inspecting a thing: the number pad, the dial, and a flat picture where there is no 3D.
import { root } from "../../../common/www/companion/shell.js";
import { button, fill, find } from "../../../common/www/dom.js";
import { DECOR, DEGREES_A_NUMBER } from "./decor.js";
import { HOT, Pen, picture } from "./pen.js";
import { SIGNS } from "./signs.js";

/** @import { View } from "./engine.js" */

const BRASS = "#e0b040";
const sketch = /** @type {HTMLCanvasElement} */ (find(root, ".sketch canvas"));

/** The controls that it offers, as a mode of the screen. @param {View} view */
export function controlsOf({ closeUp, stage }) {
  if (closeUp?.[0] === "monitors" && stage === "computer") return "keypad";
  return closeUp?.[0] === "dial" && stage === "safe" ? "dialling" : "";
}

/** @param {(steps: number) => void} dial */
export function bindCloseUp(dial) {
  const key = (/** @type {string} */ digit) => button("type", { "data-step": digit, "data-repeats": "" }, digit);
  fill(find(root, ".keypad"), ...[..."1234567890"].map(key));

  // The dial is in the middle of the stage, and follows a drag around it.
  const stage = find(root, ".stage");
  const angleOf = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    const { left, top, width, height } = stage.getBoundingClientRect();
    return (Math.atan2(clientY - top - height / 2, clientX - left - width / 2) * 180) / Math.PI;
  };
  /** @type {number | undefined} */
  let grip;
  stage.addEventListener("pointerdown", (event) => {
    if (find(root, ".dialling").hidden) return;
    stage.setPointerCapture(event.pointerId);
    grip = angleOf(event);
  });
  stage.addEventListener("pointermove", (event) => {
    if (grip === undefined) return;
    const clockwise = ((((angleOf(event) - grip) % 360) + 540) % 360) - 180;
    const steps = Math.round(clockwise / DEGREES_A_NUMBER);
    grip += steps * DEGREES_A_NUMBER;
    if (steps) dial(-steps);
  });
  stage.addEventListener("lostpointercapture", () => {
    grip = undefined;
  });
}

/** @param {View} view @param {boolean} isFlat */
export function drawCloseUp(view, isFlat) {
  const readout = find(root, "[role=spinbutton]");
  readout.textContent = `${view.dial}`;
  readout.setAttribute("aria-valuenow", `${view.dial}`);
  if (!view.closeUp || !isFlat) return;
  const [name, slide] = view.closeUp;
  const { canvas, slides } = name === "dial" ? safeFront(view) : SIGNS[name].paint(view.signs);
  sketch.width = canvas.width;
  sketch.height = canvas.height / slides;
  sketch.style.setProperty("--aspect", `${sketch.width / sketch.height}`);
  sketch.getContext("2d")?.drawImage(canvas, 0, -slide * sketch.height);
}

/** @param {View} view */
function safeFront({ dial, signs }) {
  const front = picture(640, 860, (pen) => {
    pen.fill("#587a72");
    pen.circle(BRASS, 320, 430, 270);
    pen.path(HOT, "M296 138h48l-24 30z");
  });
  const { context } = front;
  context.drawImage(SIGNS.label.paint(signs).canvas, 140, 12, 360, 120);
  context.translate(320, 430);
  context.rotate((-dial * DEGREES_A_NUMBER * Math.PI) / 180);
  context.arc(0, 0, 256, 0, 2 * Math.PI);
  context.clip();
  context.drawImage(DECOR.dial().canvas, -256, -256);
  new Pen(context).circle(BRASS, 0, 0, 90);
  return front;
}
