import { expect, test } from "@playwright/test";
import { Quality } from "../../www/quality.js";

/** The scale after each frame, where `cost` gives a frame's milliseconds at a scale. */
function scales(quality, frames, cost) {
  return Array.from({ length: frames }, () => {
    quality.noteFrame(cost(quality.level.scale));
    return quality.level.scale;
  });
}

test("a busy spell costs sharpness only while it lasts", () => {
  const quality = new Quality();
  expect(scales(quality, 100, () => 200).at(-1)).toBe(0.35);
  expect(scales(quality, 3000, () => 16.7).at(-1)).toBe(1);
});

test("a machine that can't hold a level tries it more and more rarely", () => {
  const seen = scales(new Quality(), 36_000, (scale) => (scale === 1 ? 33.3 : 16.7));
  const rises = seen.filter((scale, frame) => scale > seen[frame - 1]);
  expect(rises.length).toBeLessThan(10);
  expect(new Set(seen)).toEqual(new Set([1, 0.8]));
});
