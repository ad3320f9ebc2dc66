// Where this browser keeps what it has done in the school.
import { storedKeys } from "../../common/www/storage.js";
import { placeAt } from "../../www/app/store.js";

/** @param {string} name */
const place = (name) => placeAt(`find-your-dogs:learn:1:${name}`);

export const levels = place("levels");
export const mistakes = place("mistakes");
/** Puzzles from a teacher's seed have a place each, so those places are listed. */
const seeds = place("seeds");

/** @param {import("../../www/app/engine.js").Setup} setup */
export function puzzles(setup) {
  const name = setup.puzzlesName(seeds.read());
  if (name && !seeds.read().includes(name)) seeds.write([...seeds.read(), name]);
  return place(name ?? "puzzles");
}

export function clearAll() {
  for (const one of [...seeds.read().map(place), levels, place("puzzles"), mistakes, seeds]) one.write([]);
}

/** A link's `save` is left out, since its moves are someone else's. @type {import("../../www/app/store.js").Place} */
export const everyGame = {
  read: () =>
    storedKeys()
      .filter(
        (key) => key.startsWith(`find-your-dogs:${new URL(".", location.href).pathname}`) && !/[?&]save=/.test(key),
      )
      .flatMap((key) => placeAt(key).read()),
  write() {},
};
