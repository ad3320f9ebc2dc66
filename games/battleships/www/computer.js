// Battles against the computer, kept between visits.
import { isOver } from "./words.js";

/** @import { Shelf } from "../../../common/www/storage.js" */
/** @import { Game, Ship, View } from "./engine.js" */
/** @import { Match } from "./friend.js" */
/**
 * All that there is to draw. `battle` tells one battle from another.
 * @typedef {{ view: View, battle: string, seed?: string, heat?: number[], match?: Match }} Situation
 */

export class Computer {
  #game;
  #shelf;
  #draw;

  /** @param {Game} game @param {Shelf} shelf @param {(situation: Situation) => void} draw */
  constructor(game, shelf, draw) {
    this.#game = game;
    this.#shelf = shelf;
    this.#draw = draw;
  }

  /** Stores and draws the game as it stands. */
  report() {
    const [view, { seed }, heat] = [this.#game.view(), this.#game.settings(), this.#game.heat()];
    this.#shelf.keep(this.#game.save(), isOver(view), view.phase === "your-turn");
    this.#draw({ view, battle: seed, seed, heat: heat && [...heat] });
  }

  /** @param {Ship[]} ships */
  place(ships) {
    this.#game.place(ships);
    this.report();
  }

  /** @param {string} at */
  fire(at) {
    this.#game.fire(at);
    this.report();
  }

  resign() {
    this.#game.resign();
    this.report();
  }

  rematch() {
    this.#game.rematch();
    this.report();
  }

  leave() {
    this.#shelf.letGo();
  }
}
