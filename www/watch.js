// Hears of whatever changes a game, whether a button or the host's script does it.

/** @import { Game, Turn } from "./find_your_dogs.js" */
/**
 * @typedef {object} Watcher
 * @property {() => boolean} isCurrent A host may still hold a game that has since been replaced.
 * @property {() => void} leaving A new hunt is about to be dealt.
 * @property {() => void} rewinding May refuse, by throwing.
 * @property {(turn: Turn) => void} turned
 * @property {() => void} coached The hunt may now count as assisted.
 */

/** @param {Game} game @param {Watcher} watcher */
export function watch(game, { isCurrent, leaving, rewinding, turned, coached }) {
  /** @param {(keyof Game)[]} names @param {(answer: any) => void} after @param {() => void} [before] */
  const wrap = (names, after, before) => {
    for (const name of names) {
      const method = /** @type {Function} */ (game[name]).bind(game);
      const watched = (/** @type {unknown} */ argument) => {
        if (!isCurrent()) return method(argument);
        before?.();
        const answer = method(argument);
        after(answer);
        return answer;
      };
      Object.assign(game, { [name]: watched });
    }
  };
  wrap(["fly", "call", "quit"], turned);
  wrap(["reset", "playAgain"], turned, leaving);
  wrap(["rewind"], turned, rewinding);
  wrap(["odds", "advice", "hint"], coached);
  return game;
}
