// What things are made of. Each repeats, and the pale ones take their colour from the model.
import { picture } from "./pen.js";

/** @import { Pen } from "./pen.js" */

/** Specks of light and shade. @param {Pen} pen @param {number} size @param {number} count @param {number} strength */
function mottle(pen, size, count, strength, width = 2, height = 2) {
  for (let speck = 0; speck < count; speck++) {
    const colour = `hsl(30 30% ${speck % 2 ? 100 : 10}% / ${pen.random(strength)})`;
    const x = pen.random(size);
    const y = pen.random(size);
    // Twice, so that what runs off one edge comes back at the other.
    for (const left of [x, x - size]) pen.fill(colour, left, y, width, height);
  }
}

/**
 * Staggered rows, each block a little different from the next.
 * @param {Pen} pen @param {number} size @param {[number, number, number]} block Its width, height and gap.
 * @param {(shade: number) => string} colourOf
 */
function courses(pen, size, [width, height, gap], colourOf, stagger = 0.5) {
  for (let y = 0; y < size; y += height) {
    for (let x = 0; x < size; x += width) {
      const colour = colourOf(pen.random());
      const left = (x + (y / height) * stagger * width) % size;
      for (const start of [left, left - size]) pen.fill(colour, start, y, width - gap, height - gap);
    }
  }
}

export const TEXTURES = {
  plain: () => picture(2, 2, (pen) => pen.fill("#fff")),
  cloth: () =>
    picture(64, 64, (pen) => {
      pen.fill("#f2f2f2");
      mottle(pen, 64, 500, 0.14, 5, 1);
      mottle(pen, 64, 500, 0.14, 1, 5);
    }),
  wood: () =>
    picture(256, 256, (pen) => {
      pen.fill("#f0e8dc");
      mottle(pen, 256, 700, 0.16, 150, 1.5);
    }),
  plaster: () =>
    picture(256, 256, (pen) => {
      pen.fill("#f6f6f6");
      mottle(pen, 256, 6000, 0.05, 3, 3);
      for (let x = 0; x < 256; x += 32) pen.fill("#0000000a", x, 0, 16, 256);
    }),
  floor: () =>
    picture(512, 512, (pen) => {
      pen.fill("#6b4526");
      courses(pen, 512, [256, 32, 1.5], (shade) => `hsl(${28 + 5 * shade} 48% ${52 + 10 * shade}%)`, 0.375);
      mottle(pen, 512, 2600, 0.1, 90, 1);
    }),
  brick: () =>
    picture(256, 256, (pen) => {
      pen.fill("#d8ccb8");
      courses(pen, 256, [64, 256 / 12, 3], (shade) => `hsl(${12 + 9 * shade} 50% ${44 + 12 * shade}%)`);
      mottle(pen, 256, 5000, 0.14);
    }),
  ceiling: () =>
    picture(128, 128, (pen) => {
      pen.fill("#cfcac0");
      pen.fill("#fdfbf6", 2, 2, 124, 124);
      mottle(pen, 128, 500, 0.18, 1, 1);
    }),
};
