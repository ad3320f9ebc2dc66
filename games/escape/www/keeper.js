// The game in play, its clock, and keeping it for next time.
import { addressSettings } from "../../../common/www/address.js";
import { resume, shelfFor, startWith } from "../../../common/www/companion/opening.js";
import { Game } from "./engine.js";

/** @param {Game} game */
const isOver = (game) => game.view().stage === "escaped";

export class Keeper {
  #settings = addressSettings(["seed"]);
  #shelf = shelfFor("escape", this.#settings);
  /** When the clock was last read, while it runs. @type {number | undefined} */
  #since;
  game = new Game();

  /** Returns whether a stored game was resumed. */
  open() {
    const stored = resume(this.#shelf, Game.load, isOver);
    this.game = stored ?? startWith(this.#settings, (settings) => new Game(settings));
    return Boolean(stored);
  }

  get isOver() {
    return isOver(this.game);
  }

  /** Stores the game, with the time played so far. @param {boolean} isPlaying Whether the clock runs from now. */
  keep(isPlaying) {
    const now = performance.now();
    if (this.#since !== undefined) this.game.passTime(Math.round(now - this.#since));
    this.#since = isPlaying ? now : undefined;
    this.#shelf.keep(this.game.save(), this.isOver, !this.isOver);
  }
}
