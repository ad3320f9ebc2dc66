// A companion's stored games: which one opens, and what another tab has made of it.
import { messageOf } from "../errors.js";
import { isAllSaved } from "../storage.js";
import { SavedGames } from "./saved-games.js";
import { caption, notify } from "./shell.js";

/**
 * @template Game
 * @typedef {object} Kind
 * @property {string} name
 * @property {(code: string) => Game} load
 * @property {(game: Game) => string} idOf The same at every stage of one game.
 * @property {(game: Game) => boolean} isOver
 * @property {(game: Game) => boolean} lasts Whether a later visit should resume it.
 */

/** @template {{ save(): string }} Game */
export class Saves {
  #kind;
  #saved;
  #isNamed;

  /** Each set of settings has its own. @param {Kind<Game>} kind @param {Record<string, string>} settings */
  constructor(kind, settings) {
    this.#kind = kind;
    this.#saved = new SavedGames(kind.name, `${new URLSearchParams(settings)}`);
    this.#isNamed = "seed" in settings;
  }

  /**
   * The stored game to go on with, if any. A link with a seed shows the game that it names, and offers any other.
   * @param {Game} dealt @param {(game: Game) => void} [carryOn]
   */
  open(dealt, carryOn) {
    const own = this.#saved.own();
    const lines = this.#saved.lines();
    const isOther = (/** @type {string} */ code) => this.#isNamed && this.#read(code) && !this.#isSame(dealt, code);
    const stored = own || lines.findLast((code) => !isOther(code));
    if (stored !== undefined) return this.#resume(stored);
    if (carryOn && lines.length > 0) this.#offer(carryOn);
    return undefined;
  }

  get hasAny() {
    return this.#saved.lines().length > 0;
  }

  /** Takes up the newest unfinished game, if there is one. */
  latest() {
    const code = this.#saved.lines().at(-1);
    return code === undefined ? undefined : this.#resume(code);
  }

  /** What another tab has made of a game, if anything. @param {Game} game */
  newer(game) {
    const code = this.#saved.newer((code) => this.#isSame(game, code));
    const newer = code === undefined ? undefined : this.#read(code);
    if (!newer) return undefined;
    this.#saved.setCurrent(this.#entry(newer, String(code)));
    caption("Caught up with your other tab.");
    return newer;
  }

  /** The stored game, if one that has just been dealt was begun in another tab. @param {Game} dealt */
  begun(dealt) {
    const code = this.#saved.lines().findLast((code) => this.#isSame(dealt, code));
    return code === undefined ? undefined : this.#read(code);
  }

  /** @param {Game} game */
  keep(game) {
    this.#saved.keep(this.#entry(game, game.save()));
    caption(isAllSaved() ? "" : "Not saved: this browser's storage is full or blocked.");
  }

  /** Stores a game that has not been played, in place of all that can be read. @param {Game} game */
  startAfresh(game) {
    this.#saved.keep({ text: game.save(), isOver: false, lasts: false });
    this.#saved.discard((code) => Boolean(this.#read(code)));
  }

  letGo() {
    this.#saved.setCurrent();
  }

  /** One that can't be read is explained, and kept until the player discards it. @param {string} code */
  #resume(code) {
    try {
      const game = this.#kind.load(code);
      this.#saved.setCurrent(this.#entry(game, code));
      return game;
    } catch (error) {
      const text = `Your last game can't be resumed. ${messageOf(error)} It has been kept, and this is a new game.`;
      notify(text, { label: "Discard it", act: () => this.#saved.discard((line) => line === code) });
      return undefined;
    }
  }

  /** @param {(game: Game) => void} carryOn */
  #offer(carryOn) {
    const act = () => {
      const game = this.latest();
      if (game) carryOn(game);
    };
    notify("This is the game that the link names. You also have an unfinished one.", { label: "Carry on", act });
  }

  /** @param {Game} game @param {string} text */
  #entry(game, text) {
    return { text, isOver: this.#kind.isOver(game), lasts: this.#kind.lasts(game) };
  }

  /** @param {Game} game @param {string} code */
  #isSame(game, code) {
    const other = this.#read(code);
    return other !== undefined && this.#kind.idOf(other) === this.#kind.idOf(game);
  }

  /** @param {string} code */
  #read(code) {
    try {
      return this.#kind.load(code);
    } catch {
      return undefined;
    }
  }
}
