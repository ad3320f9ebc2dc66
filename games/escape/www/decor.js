// The pictures that are the same in every game.
import { COLOURS, CREAM, GOLD, HOT, INK, PAINTS, picture, SEA } from "./pen.js";

/** @import { Pen } from "./pen.js" */

/** On the safe's dial. */
export const DEGREES_A_NUMBER = 18;

/** @param {number} count @param {(index: number) => void} paint */
export function times(count, paint) {
  for (let index = 0; index < count; index++) paint(index);
}

/** About the origin, 100 in radius. @param {Pen} pen @param {string} ink */
export function compass(pen, ink) {
  pen.circle(ink, 0, 0, 66, 2);
  times(8, (point) => pen.at(0, 0, 45 * point, () => pen.path(ink, `M0 -58V${point % 2 ? -88 : -70}`, 3)));
  times(4, (point) => {
    const angle = (point * Math.PI) / 2;
    pen.write(ink, "NESW"[point], 84 * Math.sin(angle), 2 - 84 * Math.cos(angle), 24);
  });
}

/** @param {Pen} pen */
function harbour(pen) {
  pen.wash(430, "#5fb0dc", "#a9dcee", "#fbeecb");
  times(9, (cloud) => {
    const x = cloud * 230 + pen.random(90);
    const y = 70 + pen.random(170);
    times(5, (puff) => pen.circle("#fffdf6", x + puff * 22, y - [0, 12, 20, 10, 0][puff], [16, 22, 26, 22, 15][puff]));
  });
  pen.path("#8fc0a8", "M0 430V390q200-70 420-10t500-10 600 0 528-20v80z");
  times(46, (tower) => {
    const x = tower * 44 + pen.random(20);
    const height = 24 + pen.random(tower % 23 < 9 ? 100 : 24);
    pen.fill(`hsl(205 25% ${62 + pen.random(18)}%)`, x, 425 - height, 34, height);
    times(Math.floor(height / 12), (floor) => pen.fill("#ffffff70", x + 5, 430 - height + floor * 12, 24, 3));
  });
  pen.path("#5d7284", "M1120 420q170-190 340 0M1120 385q170-140 340 0M1080 392h420", 6);
  times(9, (strut) => pen.path("#5d7284", `M${1170 + strut * 30} 392V${316 + (strut - 4) ** 2 * 2.4}`, 3));
  pen.fill("#2f93ad", 0, 425);
  times(260, () => pen.fill("#ffffff55", pen.random(2048), 430 + pen.random(100), 22, 2));
  pen.figure("ship", 800, 300, 180);
  pen.fill("#d9b982", 0, 520);
  pen.fill("#8a5430", 0, 514, 2048, 9);
  pen.figure("dogs", 1010, 420, 110);
}

/** @param {Pen} pen @param {number} slide */
function poster(pen, slide) {
  const [paper, heading, figure, caption] = [
    ["#54429a", "VOTE 1", "jarnaby", "JARNABY"],
    ["#e9d3a0", "WANTED", "dogs", "TWO TERRIERS"],
    [SEA, "SEE THE SEA", "ship", "JOIN THE SAILING CLUB"],
  ][slide];
  pen.fill(paper);
  pen.circle(slide === 1 ? CREAM : GOLD, 144, 196, 112);
  pen.figure(figure, 44, 96, 200);
  pen.write(slide === 1 ? HOT : CREAM, heading, 144, 44, 50, 250);
  pen.write(slide === 1 ? INK : CREAM, caption, 144, 346, 32, 250);
}

export const DECOR = {
  harbour: () => picture(2048, 768, harbour),
  posters: () => picture(288, 384, poster, 3),
  daylight: () =>
    picture(640, 360, (pen) => {
      pen.wash(260, "#8fd0ec", "#fff6d8");
      pen.fill("#2f93ad", 0, 210);
      pen.figure("ship", 270, 110, 120);
      pen.fill("#e6c890", 0, 262);
      pen.figure("dogs", 262, 240, 120);
    }),
  rug: () =>
    picture(320, 448, (pen) => {
      for (const [inset, colour] of [CREAM, "#b8452a", CREAM, "#b8452a", "#e6cf9e"].entries()) {
        pen.fill(colour, inset * 9, inset * 9, 320 - inset * 18, 448 - inset * 18);
      }
      times(35, (index) => {
        const diamond = `M${64 + (index % 5) * 48} ${56 + Math.floor(index / 5) * 48}l20 24-20 24-20-24z`;
        pen.path(index % 2 ? SEA : "#b8452a", diamond, 4);
      });
    }),
  compass: () =>
    picture(256, 256, (pen) => {
      pen.fill(CREAM);
      pen.at(128, 128, 0, () => compass(pen, INK), 1.25);
    }),
  notice: () =>
    picture(256, 128, (pen) => {
      pen.fill(CREAM);
      pen.write(HOT, "NO EXIT", 128, 48, 48, 220);
      pen.write(INK, "By order, J. Boyce", 128, 98, 22, 220);
    }),
  clock: () =>
    picture(128, 128, (pen) => {
      pen.fill("#fffcf2");
      times(12, (hour) => pen.at(64, 64, 30 * hour, () => pen.path(INK, "M0-58v8", hour % 3 ? 2 : 5)));
      pen.path(INK, "M62 34l2 30-22-40", 5);
    }),
  snacks: () =>
    picture(160, 300, (pen) => {
      pen.fill("#a52a12");
      pen.fill("#dfeef0", 6, 36, 116, 210);
      pen.write(GOLD, "SNACKS", 80, 19, 26, 140);
      times(20, (snack) => {
        const x = 11 + (snack % 4) * 28;
        const y = 44 + Math.floor(snack / 4) * 40;
        pen.fill(`hsl(${pen.random(360)} 55% 55%)`, x, y, 22, 28);
        pen.fill(CREAM, x + 3, y + 9, 16, 7);
        pen.fill(INK, x - 5, y + 30, 32, 3);
      });
      times(12, (key) => pen.fill(CREAM, 128 + (key % 3) * 9, 90 + Math.floor(key / 3) * 11, 7, 8));
      pen.fill(INK, 16, 258, 96, 30);
    }),
  keyboard: () =>
    picture(128, 48, (pen) => {
      pen.fill("#39424f");
      times(56, (key) => pen.fill("#d5dbe2", 3 + (key % 14) * 8.8, 4 + Math.floor(key / 14) * 10.5, 7, 8));
    }),
  lamps: () => picture(4, 64, (pen, isOn) => pen.fill(isOn ? "#fffbe8" : "#55544f"), 2),
  switches: () =>
    picture(
      48,
      64,
      (pen, isOn) => {
        pen.fill(CREAM);
        pen.fill(INK, 15, 10, 18, 44);
        pen.fill(isOn ? GOLD : "#9aa3ad", 17, isOn ? 32 : 12, 14, 20);
      },
      2,
    ),
  cubes: () =>
    picture(
      64,
      64,
      (pen, slide) => {
        pen.fill(INK);
        pen.fill(PAINTS[COLOURS[slide]], 3, 3, 58, 58);
        pen.symbol(COLOURS[slide], 32, 32, 40, "#fff");
      },
      4,
    ),
  dial: () =>
    picture(512, 512, (pen) => {
      pen.fill("#27303c");
      times(360 / DEGREES_A_NUMBER, (number) =>
        pen.at(256, 256, DEGREES_A_NUMBER * number, () => {
          pen.path(CREAM, "M0-250v22", 6);
          pen.write(CREAM, number, 0, -198, 38);
        }),
      );
    }),
};
