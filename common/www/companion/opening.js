// What a companion game opens with: its settings, and its stored game.
import { messageOf } from "../loading.js";
import { Shelf } from "../storage.js";
import { notify } from "./shell.js";

/** Each set of settings has its own. @param {string} game @param {Record<string, string>} settings */
export const shelfFor = (game, settings) => new Shelf(game, `${new URLSearchParams(settings)}`);

/**
 * What `start` makes of the settings. If it refuses them, says why and starts with none.
 * @template T @param {Record<string, string>} settings @param {(settings: Record<string, string>) => T} start
 */
export function startWith(settings, start) {
  try {
    return start(settings);
  } catch (error) {
    notify(`A setting is wrong. ${messageOf(error)} These are the usual settings instead.`);
    return start({});
  }
}

/**
 * The stored game, if there is one. One that can't be read is explained, and kept until the player discards it.
 * @template T @param {Shelf} shelf @param {(code: string) => T} load @param {(game: T) => boolean} isOver
 */
export function resume(shelf, load, isOver = () => false) {
  const stored = shelf.latest();
  if (stored === undefined) return undefined;
  try {
    const game = load(stored);
    shelf.hold(stored, isOver(game));
    return game;
  } catch (error) {
    const text = `Your last game can't be resumed. ${messageOf(error)} It has been kept, and this is a new game.`;
    notify(text, () => shelf.discard(stored));
    return undefined;
  }
}
