// The game in play, its clock, and keeping it for next time.
import { messageOf } from "../common/www/loading.js";
import { addressSettings, notify } from "../common/www/shell.js";
import { Shelf } from "../common/www/storage.js";
import { Game } from "./escape.js";

export class Keeper {
  #settings = addressSettings(["seed"]);
  #shelf = new Shelf("escape", `${new URLSearchParams(this.#settings)}`);
  /** When the clock was last read, while it runs. @type {number | undefined} */
  #since;
  game = new Game();

  /** Returns whether a stored game was resumed. */
  open() {
    const stored = this.#shelf.latest();
    try {
      this.game = stored === undefined ? new Game(this.#settings) : Game.load(stored);
    } catch (error) {
      const cause = `${messageOf(error)} This is a new room instead.`;
      if (stored === undefined) notify(`A setting is wrong. ${cause}`);
      else
        notify(`Your last game can't be resumed. ${cause} The save has been kept.`, () => this.#shelf.discard(stored));
      return false;
    }
    if (stored !== undefined) this.#shelf.hold(stored, this.isOver);
    return stored !== undefined;
  }

  get isOver() {
    return this.game.view().stage === "escaped";
  }

  /** Stores the game, with the time played so far. @param {boolean} isPlaying Whether the clock runs from now. */
  keep(isPlaying) {
    const now = performance.now();
    if (this.#since !== undefined) this.game.passTime(Math.round(now - this.#since));
    this.#since = isPlaying ? now : undefined;
    this.#shelf.keep(this.game.save(), this.isOver, !this.isOver);
  }
}
