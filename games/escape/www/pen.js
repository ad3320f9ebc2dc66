// Paints on canvases, for the room's pictures.
import { find } from "../../../common/www/dom.js";

/** @import { Colour } from "./engine.js" */

export const INK = "#1f2a36";
export const CREAM = "#fbf3df";
export const GOLD = "#f6c445";
export const HOT = "#cc3416";
export const SEA = "#14586a";
/** In the engine's order. @type {Record<Colour, string>} */
export const PAINTS = { red: "#d5391b", green: "#2f9a4f", blue: "#2f6fd0", yellow: GOLD };
export const COLOURS = /** @type {Colour[]} */ (Object.keys(PAINTS));

/**
 * A column of slides, each painted from its own top left corner.
 * @param {number} width @param {number} height @param {(pen: Pen, slide: number) => void} paint
 */
export function picture(width, height, paint, slides = 1) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height: height * slides });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  for (let slide = 0; slide < slides; slide++) {
    context.save();
    context.translate(0, slide * height);
    context.clip(new Path2D(`M0 0h${width}v${height}H0z`));
    paint(new Pen(context), slide);
    context.restore();
  }
  return { canvas, context, slides };
}

export class Pen {
  #context;
  #luck = 1;

  /** @param {CanvasRenderingContext2D} context */
  constructor(context) {
    this.#context = context;
    Object.assign(context, { textAlign: "center", textBaseline: "middle", lineCap: "round", lineJoin: "round" });
  }

  /** From 0 up to `limit`, and the same on every visit. */
  random(limit = 1) {
    this.#luck = (this.#luck * 48271) % 2147483647;
    return (this.#luck / 2147483647) * limit;
  }

  /** With no box given, all of the slide. @param {string} colour */
  fill(colour, x = 0, y = 0, width = 4096, height = 4096) {
    this.#context.fillStyle = colour;
    this.#context.fillRect(x, y, width, height);
  }

  /** From the top down. @param {number} height @param {string[]} colours */
  wash(height, ...colours) {
    const gradient = this.#context.createLinearGradient(0, 0, 0, height);
    for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour);
    this.#context.fillStyle = gradient;
    this.#context.fillRect(0, 0, 4096, height);
  }

  /** Filled, or else outlined in this width. @param {string} colour @param {string} outline SVG path data. */
  path(colour, outline, lineWidth = 0) {
    Object.assign(this.#context, { fillStyle: colour, strokeStyle: colour, lineWidth });
    if (lineWidth) this.#context.stroke(new Path2D(outline));
    else this.#context.fill(new Path2D(outline));
  }

  /** @param {string} colour @param {number} x @param {number} y @param {number} radius */
  circle(colour, x, y, radius, lineWidth = 0) {
    this.path(colour, circle(x, y, radius), lineWidth);
  }

  /** Centred. @param {string} colour @param {string | number} text @param {number} x @param {number} y @param {number} size */
  write(colour, text, x, y, size, widest = 4096) {
    Object.assign(this.#context, { fillStyle: colour, font: `700 ${size}px system-ui, sans-serif` });
    this.#context.fillText(`${text}`, x, y, widest);
  }

  /** Paints about another origin, turned clockwise. @param {number} x @param {number} y @param {number} degrees @param {() => void} paint */
  at(x, y, degrees, paint, scale = 1) {
    this.#context.save();
    this.#context.translate(x, y);
    this.#context.rotate((degrees * Math.PI) / 180);
    this.#context.scale(scale, scale);
    paint();
    this.#context.restore();
  }

  /** Centred. @param {Colour} colour @param {number} x @param {number} y @param {number} size */
  symbol(colour, x, y, size, paint = PAINTS[colour]) {
    this.at(x - size / 2, y - size / 2, 0, () => this.#trace(find(document, `#${colour}`), paint, 1), size / 24);
  }

  /** A character from the page's drawings, from its top left corner. @param {string} id @param {number} x @param {number} y @param {number} size */
  figure(id, x, y, size) {
    this.at(x, y, 0, () => this.#trace(find(document, `#${id}`), INK, 2), size / 100);
  }

  /** Enough of SVG for the page's own drawings. @param {Element} shape @param {string} fill @param {number} width */
  #trace(shape, fill, width, stroke = INK) {
    const read = (/** @type {string} */ name) => shape.getAttribute(name);
    const style = /** @type {const} */ ([
      read("fill") ?? fill,
      Number(read("stroke-width") ?? width),
      read("stroke") ?? stroke,
    ]);
    const outline = read("r") ? circle(Number(read("cx")), Number(read("cy")), Number(read("r"))) : read("d");
    const steps = /** @type {SVGGraphicsElement} */ (shape).transform.baseVal;
    this.#context.save();
    for (let step = 0; step < steps.numberOfItems; step++) {
      const { a, b, c, d, e, f } = steps.getItem(step).matrix;
      this.#context.transform(a, b, c, d, e, f);
    }
    if (outline && style[0] !== "none") this.path(style[0], outline);
    if (outline && style[2] !== "none") this.path(style[2], outline, style[1]);
    for (const part of read("href") ? [find(document, `${read("href")}`)] : shape.children) this.#trace(part, ...style);
    this.#context.restore();
  }
}

/** @param {number} x @param {number} y @param {number} radius */
const circle = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
