// The game in play, its clock, and keeping it for next time.
import { addressSettings } from "../../../common/www/address.js";
import { Saves } from "../../../common/www/companion/saves.js";
import { startWith } from "../../../common/www/companion/settings.js";
import { Game } from "./engine.js";

/** @param {Game} game */
const isOver = (game) => game.view().stage === "escaped";
/** @type {import("../../../common/www/companion/saves.js").Kind<Game>} */
const KIND = { name: "escape", load: Game.load, idOf: (game) => game.seed(), isOver, lasts: (game) => !isOver(game) };

export class Keeper {
  #settings = addressSettings(["seed"]);
  #saves = new Saves(KIND, this.#settings);
  /** When the clock was last read, while it runs. @type {number | undefined} */
  #since;
  game = new Game();

  /** Calls `resumed` if it takes up a stored game, now or when the player asks. @param {() => void} resumed */
  open(resumed) {
    const take = (/** @type {Game} */ game) => {
      this.game = game;
      resumed();
    };
    this.game = startWith(this.#settings, (settings) => new Game(settings));
    const stored = this.#saves.open(this.game, take);
    if (stored) take(stored);
  }

  /** Takes up what another tab has done, with the clock stopped. Returns whether it had done anything. */
  catchUp() {
    const newer = this.#saves.newer(this.game);
    if (newer) {
      this.game = newer;
      this.#since = undefined;
    }
    return Boolean(newer);
  }

  again() {
    const next = this.game.again();
    this.game = this.#saves.begun(next) ?? next;
    this.#since = undefined;
  }

  get isOver() {
    return isOver(this.game);
  }

  /** Stores the game, with the time played so far. @param {boolean} isPlaying Whether the clock runs from now. */
  keep(isPlaying) {
    const now = performance.now();
    if (this.#since !== undefined) this.game.passTime(Math.round(now - this.#since));
    this.#since = isPlaying ? now : undefined;
    this.#saves.keep(this.game);
  }
}
