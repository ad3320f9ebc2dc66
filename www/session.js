// One game in one element: opens or resumes it, then draws, stores and reports each turn.

import { daySeed, isDaily } from "./calendar.js";
import { openReview } from "./coach.js";
import { Game } from "./find_your_dogs.js";
import { gameFromAttributes, isFreePlay, isOn, settingsKey } from "./options.js";
import { firstAttempt, record } from "./results.js";
import { Shelf } from "./storage.js";

/** @import { Preset, Turn } from "./find_your_dogs.js" */
/** @import { View } from "./view.js" */

export class Session {
  #element;
  #view;
  #shelf;
  /** What was wrong with the settings or the stored hunt. */
  #problem = "";
  /** @type {string | undefined} */
  #unreadable;
  #resumed;
  /** The game as it was last stored. */
  #code = "";

  /** @param {HTMLElement} element @param {View} view */
  constructor(element, view) {
    this.#element = element;
    this.#view = view;
    this.#shelf = new Shelf(element, settingsKey(element));
    const stored = this.#resume();
    this.#resumed = Boolean(stored);
    this.game = this.#watched(stored ?? this.#deal());
  }

  /** Shows the first screen. */
  open() {
    this.#welcome();
    const turn = this.game.turn();
    if (this.#resumed) this.#view.draw(this.game, turn);
    else if (isOn(this.#element, "autostart") || turn.event !== "started") this.begin();
    this.#view.notify(this.#problem, this.#unreadable !== undefined);
    if (turn.reveal && isOn(this.#element, "review")) openReview(this.#view, this.game);
  }

  begin() {
    this.#report(this.game.turn());
  }

  /** The start screen, with a new hunt waiting. @param {Preset} preset @param {string} [seed] */
  choose(preset, seed) {
    const { names, coach } = this.#deal().settings();
    this.game = this.#watched(new Game({ names, coach, preset, seed }));
    this.#shelf.letGo();
    this.#welcome();
  }

  /** Starts today's hunt, or goes back to the first attempt at it. */
  daily() {
    this.choose("classic", daySeed());
    const first = firstAttempt(daySeed());
    if (first) {
      this.game = this.#watched(first);
      this.#view.welcome(first.settings(), { shared: false, freePlay: true });
    }
    this.begin();
  }

  /** The finished attempt that counts, if this is a daily hunt. */
  dailyAttempt() {
    const first = this.#isDaily() ? firstAttempt(this.game.settings().seed) : undefined;
    return first?.turn().reveal ? first : undefined;
  }

  /** A daily hunt can be reopened, so its own series would deal the same next hunt each time. */
  playAgain() {
    if (!this.#isDaily()) return this.game.playAgain();
    this.choose("classic");
    return this.begin();
  }

  discardUnreadable() {
    if (this.#unreadable !== undefined) this.#shelf.discard(this.#unreadable);
    this.#view.notify("");
  }

  #resume() {
    const code = this.#shelf.latest();
    if (code === undefined) return undefined;
    try {
      const game = Game.load(code);
      this.#shelf.hold(code, game.turn());
      return game;
    } catch (error) {
      this.#unreadable = code;
      this.#problem = `Your last hunt can't be resumed. ${messageOf(error)} It has been kept, and this is a new hunt.`;
      return undefined;
    }
  }

  #deal() {
    try {
      return gameFromAttributes(this.#element);
    } catch (error) {
      const what = this.#element.hasAttribute("save") ? "That link can't be opened." : "A setting is wrong.";
      this.#problem = `${what} ${messageOf(error)} This is a new classic hunt instead.`;
      return new Game();
    }
  }

  #welcome() {
    const shared = this.#element.hasAttribute("save") && !this.#problem && !this.#resumed;
    this.#view.welcome(this.game.settings(), { shared, freePlay: isFreePlay(this.#element) });
  }

  /** Whatever changes the game goes through here, whether a button or the host's script calls it. @param {Game} game */
  #watched(game) {
    this.#code = game.save();
    /** @param {keyof Game} name @param {(call: () => any) => unknown} around */
    const wrap = (name, around) => {
      const method = /** @type {Function} */ (game[name]).bind(game);
      // A host may still hold a game that has since been replaced.
      const isShown = () => /** @type {{ game?: Game }} */ (this.#element).game === game;
      Object.assign(game, {
        [name]: (/** @type {unknown} */ argument) => (isShown() ? around(() => method(argument)) : method(argument)),
      });
    };
    for (const name of /** @type {const} */ (["fly", "call", "quit", "rewind"]))
      wrap(name, (call) => this.#report(call()));
    for (const name of /** @type {const} */ (["reset", "playAgain"])) {
      wrap(name, (call) => {
        this.#recordAbandoned();
        return this.#report(call());
      });
    }
    for (const name of /** @type {const} */ (["odds", "advice", "hint"])) {
      wrap(name, (call) => {
        const answer = call();
        this.#store(game.turn());
        return answer;
      });
    }
    return game;
  }

  /** Walking away from a hunt counts as quitting it. */
  #recordAbandoned() {
    const { reveal, status } = this.game.turn();
    if (reveal || status.moves === 0 || !isFreePlay(this.#element)) return;
    const copy = Game.load(this.game.save());
    copy.quit();
    record(copy, this.#code);
  }

  #isDaily() {
    return isFreePlay(this.#element) && isDaily(this.game.settings().seed);
  }

  /** @param {Turn} turn */
  #store(turn) {
    if (isFreePlay(this.#element)) record(this.game, this.#code);
    this.#code = this.game.save();
    this.#shelf.keep(this.#code, turn);
  }

  /** @param {Turn} turn */
  #report(turn) {
    this.#store(turn);
    this.#view.notify("");
    this.#view.draw(this.game, structuredClone(turn));
    if (parent !== window) parent.postMessage({ type: "find-your-dogs:turn", turn }, "*");
    this.#element.dispatchEvent(new CustomEvent("turn", { detail: turn, bubbles: true, composed: true }));
    return turn;
  }
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
