// The pictures that carry clues, and change as the puzzles are solved.
import { compass, times } from "./decor.js";
import { COLOURS, CREAM, GOLD, HOT, INK, PAINTS, picture, SEA } from "./pen.js";

/** @import { Signs } from "./engine.js" */
/** @import { Pen } from "./pen.js" */
/** Each is painted from only a part of the signs, and again only when that changes. */
/** @typedef {{ from: (keyof Signs)[], paint(signs: Signs): ReturnType<typeof picture> }} Sign */

/** @param {Pen} pen @param {Signs} signs */
function whiteboard(pen, { cubeCount, passcodeOrder }) {
  pen.fill("#fdfdfa");
  pen.write("#2f4fa0", "Passcode: count the cubes!", 384, 66, 48, 700);
  pen.path("#2f4fa0", "M60 104q320 14 650-4", 4);
  for (const [index, colour] of passcodeOrder.entries()) {
    const x = 129 + index * 170;
    pen.path(INK, `M${x - 56} 150h112v112h-112z`, 4);
    pen.symbol(colour, x, 206, 84);
    if (index > 0) pen.path(INK, `M${x - 100} 206h30l-10-9m10 9-10 9`, 4);
    pen.write(INK, "?", x, 298, 44);
  }
  pen.write(HOT, `${cubeCount} in all. Look high and low.`, 384, 376, 36, 700);
}

/** The second slide is a sleeping computer's. @param {Pen} pen @param {number} slide @param {Signs} signs */
function monitor(pen, slide, { typed }) {
  pen.fill(slide ? "#131c2b" : typed ? SEA : "#2f7a48");
  if (slide) return pen.write("#3d4f6e", "z z z", 192, 108, 36);
  if (!typed) {
    pen.figure("jarnaby", 137, 22, 110);
    return pen.write(CREAM, "Welcome back, Minister", 192, 172, 26, 350);
  }
  pen.write(GOLD, "PASSCODE", 192, 50, 34);
  return times(4, (digit) => {
    pen.fill(CREAM, 58 + digit * 70, 96, 58, 76);
    pen.write(INK, typed[digit] ?? "", 87 + digit * 70, 137, 56);
  });
}

/** @param {Pen} pen @param {number} slide @param {Signs} signs */
function tv(pen, slide, { directions }) {
  pen.fill(directions ? CREAM : "#141a24");
  if (!directions) return pen.write("#74839a", "NO SIGNAL", 256, 144, 34);
  pen.fill(PAINTS[COLOURS[slide]], 0, 0, 200, 288);
  pen.symbol(COLOURS[slide], 100, 144, 130, "#fff");
  pen.at(356, 144, 0, () => compass(pen, INK), 1.3);
  return pen.at(356, 144, 45 * directions[slide], () => pen.path(HOT, "M0-84l34 52H12v80h-24v-80h-22z"));
}

/** @param {Pen} pen @param {number} slide @param {Signs} signs */
function chair(pen, slide, { numbers }) {
  pen.fill(numbers ? "#fff6c8" : "#b9b2a0");
  pen.symbol(COLOURS[slide], numbers ? 48 : 104, 64, numbers ? 72 : 96);
  if (numbers) pen.write(INK, numbers[slide], 144, 68, 84, 110);
}

/** @param {Pen} pen @param {Signs} signs */
function label(pen, { safeOrder, set }) {
  pen.fill("#e9dfc4");
  for (const [index, colour] of safeOrder.entries()) {
    pen.symbol(colour, 64 + index * 128, 38, 56);
    pen.write(INK, set[index] ?? "–", 64 + index * 128, 100, 46);
  }
}

/** @type {Record<string, Sign>} */
export const SIGNS = {
  whiteboard: {
    from: ["cubeCount", "passcodeOrder"],
    paint: (signs) => picture(768, 432, (pen) => whiteboard(pen, signs)),
  },
  monitors: { from: ["typed"], paint: (signs) => picture(384, 216, (pen, slide) => monitor(pen, slide, signs), 2) },
  tvs: { from: ["directions"], paint: (signs) => picture(512, 288, (pen, slide) => tv(pen, slide, signs), 3) },
  chairs: { from: ["numbers"], paint: (signs) => picture(208, 128, (pen, slide) => chair(pen, slide, signs), 3) },
  label: { from: ["safeOrder", "set"], paint: (signs) => picture(384, 128, (pen) => label(pen, signs)) },
};
