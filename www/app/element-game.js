// The element's `game`. It has the methods of `Game`, but sends each move to the session as a command.
import { Game, readCount, readState } from "./engine.js";

/** @import { Command, Session, SessionEvent, StateLike } from "./engine.js" */

/** @implements {Game} */
export class ElementGame {
  #session;
  #send;

  /** @param {Session} session @param {(command: Command) => SessionEvent[]} send */
  constructor(session, send) {
    this.#session = session;
    this.#send = send;
  }

  fly = (/** @type {StateLike} */ state) => this.#play({ fly: readState(state) });
  call = (/** @type {StateLike} */ state) => this.#play({ call: readState(state) });
  rewind = (/** @type {number} */ moves) => this.#play({ rewind: readCount(moves) });
  quit = () => this.#play("quit");
  reset = () => this.#play("reset");
  playAgain = () => this.#play("playAgain");

  odds = () => this.#read((game) => game.odds());
  deductions = () => this.#read((game) => game.deductions());
  advice = () => this.#read((game) => game.advice());
  hint = () => this.#read((game) => game.hint());
  turn = () => this.#session.turn();
  log = () => this.#session.log();
  notes = () => this.#read((game) => game.notes());
  settings = () => this.#read((game) => game.settings());
  save = () => this.#read((game) => game.save());
  think = (/** @type {number} */ ms) => this.#read((game) => game.think(ms));
  bestPlay = () => this.#read((game) => game.bestPlay());
  review = () => this.#read((game) => game.review());

  /** The element owns the game, so a host has nothing to free. */
  free = () => {};
  [Symbol.dispose] = this.free;

  /** @param {Command} command */
  #play(command) {
    return this.#send(command).find((event) => event.name === "turn")?.detail ?? this.turn();
  }

  /** Asks a copy of the game. If asking marked the copy as assisted, the session is told. @template T @param {(game: Game) => T} ask */
  #read(ask) {
    const copy = this.#session.game();
    const before = copy.save();
    try {
      return ask(copy);
    } finally {
      if (copy.save() !== before) this.#send("assist");
      copy.free();
    }
  }
}

// So that `instanceof Game` holds, and `constructor` leads to `Game.load`.
Object.setPrototypeOf(ElementGame.prototype, Game.prototype);
ElementGame.prototype.constructor = Game;
