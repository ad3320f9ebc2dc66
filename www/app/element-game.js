// The element's `game`: the engine's handle, with each change passed on to the page.
import { Game } from "./engine.js";

/** @import { Turn } from "./engine.js" */
/**
 * @typedef {object} Listener
 * @property {(turn: Turn) => void} turned
 * @property {() => void} helped The hunt may now count as assisted.
 * @property {() => void} rewinding May refuse, by throwing.
 */

/** @param {Game} handle @param {Listener} listener @returns {Game} */
export function elementGame(handle, listener) {
  /** @param {Turn} turn */
  const turned = (turn) => {
    listener.turned(turn);
    return turn;
  };
  /** @template T @param {T} help */
  const helped = (help) => {
    listener.helped();
    return help;
  };
  /** @type {Game} */
  const game = {
    fly: (state) => turned(handle.fly(state)),
    call: (state) => turned(handle.call(state)),
    quit: () => turned(handle.quit()),
    reset: () => turned(handle.reset()),
    playAgain: () => turned(handle.playAgain()),
    rewind(moves) {
      listener.rewinding();
      return turned(handle.rewind(moves));
    },
    odds: () => helped(handle.odds()),
    advice: () => helped(handle.advice()),
    hint: () => helped(handle.hint()),
    turn: () => handle.turn(),
    log: () => handle.log(),
    notes: () => handle.notes(),
    settings: () => handle.settings(),
    save: () => handle.save(),
    think: (ms) => handle.think(ms),
    bestPlay: () => handle.bestPlay(),
    review: () => handle.review(),
    free: () => handle.free(),
    [Symbol.dispose]: () => handle.free(),
  };
  // So that `instanceof Game` holds, and `constructor` leads to `Game.load`.
  return Object.setPrototypeOf(game, Game.prototype);
}
