// Battles against the computer, kept between visits.
import { Game } from "./engine.js";
import { isOver } from "./words.js";

/** @import { Kind, Saves } from "../../../common/www/companion/saves.js" */
/** @import { Ship, View } from "./engine.js" */
/** @import { Match } from "./friend.js" */
/** All that there is to draw. @typedef {{ view: View, seed?: string, heat?: number[], match?: Match }} Situation */

/** @type {Kind<Game>} */
export const BATTLE = {
  name: "battleships",
  load: Game.load,
  idOf: (game) => game.settings().seed,
  isOver: (game) => isOver(game.view()),
  lasts: (game) => game.view().phase === "your-turn",
};

export class Computer {
  #game;
  #saves;
  #draw;

  /** @param {Game} game @param {Saves<Game>} saves @param {(situation: Situation) => void} draw */
  constructor(game, saves, draw) {
    this.#game = game;
    this.#saves = saves;
    this.#draw = draw;
  }

  get game() {
    return this.#game;
  }

  /** Stores and draws the game as it stands. */
  report() {
    this.#saves.keep(this.#game);
    this.#show();
  }

  /** Draws what another tab has done, and returns whether it had done anything. */
  catchUp() {
    const newer = this.#saves.newer(this.#game);
    if (!newer) return false;
    this.#game = newer;
    this.#show();
    return true;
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
    this.#saves.letGo();
  }

  #show() {
    const view = this.#game.view();
    const { seed } = this.#game.settings();
    const heat = this.#game.heat();
    this.#draw({ view, seed, heat: heat && [...heat] });
  }
}
