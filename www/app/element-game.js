// The element's `game`: the engine's handle, with each change passed on to the page.
import { Game, inEnglish } from "./public-game.js";

/** @import { Turn } from "./engine.js" */
/**
 * @typedef {object} Listener
 * @property {() => void} acting May first bring the handle up to what another tab has done.
 * @property {(turn: Turn) => void} turned
 * @property {() => void} helped The hunt may now count as assisted.
 * @property {() => void} rewinding May refuse, by throwing.
 */

/** @param {Game} handle @param {Listener} listener @returns {Game} */
export function elementGame(handle, listener) {
  /** @param {() => Turn} act */
  const turned = (act) => {
    listener.acting();
    const turn = act();
    listener.turned(turn);
    return turn;
  };
  /** @template T @param {() => T} ask */
  const helped = (ask) => {
    listener.acting();
    const help = ask();
    listener.helped();
    return help;
  };
  /** @type {Record<string | symbol, (value: any) => unknown>} */
  const game = {
    fly: (state) => turned(() => handle.fly(state)),
    call: (state) => turned(() => handle.call(state)),
    quit: () => turned(() => handle.quit()),
    reset: () => turned(() => handle.reset()),
    playAgain: () => turned(() => handle.playAgain()),
    rewind: (moves) =>
      turned(() => {
        listener.rewinding();
        return handle.rewind(moves);
      }),
    odds: () => helped(() => handle.odds()),
    deductions: () => helped(() => handle.deductions()),
    advice: () => helped(() => handle.advice()),
    hint: () => helped(() => handle.hint()),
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
  for (const name in game) game[name] = inEnglish(game[name]);
  // So that `instanceof Game` holds, and `constructor` leads to `Game.load`.
  return Object.setPrototypeOf(game, Game.prototype);
}
