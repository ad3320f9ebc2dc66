// One game in one element: opens or resumes it, then draws, stores and reports each turn.

import { daySeed, isDaily } from "./calendar.js";
import { openReview, solved } from "./coach.js";
import { messageOf } from "./common/www/loading.js";
import { Shelf } from "./common/www/storage.js";
import { Game } from "./find_your_dogs.js";
import { gameFromAttributes, isFreePlay, isOn, shelfKey } from "./options.js";
import { firstAttempt, record } from "./results.js";
import { surroundings } from "./surroundings.js";
import { watch } from "./watch.js";

/** @import { Preset, Turn } from "./find_your_dogs.js" */
/** @import { View } from "./view.js" */

export class Session {
  #element;
  #view;
  /** @type {import("./surroundings.js").Keeper} */
  #keeper;
  /** There when a number of hunts is set. @type {import("./extras/activity.js").Activity | undefined} */
  activity;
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
    this.#keeper = surroundings.keeper ?? new Shelf("find-your-dogs", shelfKey(element));
    this.activity = this.#setActivity();
    view.available = {
      freePlay: isFreePlay(element),
      activity: Boolean(this.activity),
      links: Boolean(surroundings.hasLinks && !this.activity),
    };
    const stored = this.#resume();
    this.#resumed = Boolean(stored);
    this.game = this.#watched(stored ?? this.#deal());
  }

  /** Shows the first screen. */
  open() {
    this.#welcome();
    const turn = this.game.turn();
    // Its score is then ready when a hunt ends.
    if (this.activity) solved(this.game);
    if (this.#resumed) this.#draw(turn);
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
    this.#keeper.letGo?.();
    this.#welcome();
  }

  /** Starts today's hunt, or goes back to the first attempt at it. */
  daily() {
    this.choose("classic", daySeed());
    const first = firstAttempt(daySeed());
    if (first) {
      this.game = this.#watched(first);
      this.#view.welcome(first.settings(), false);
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

  startActivityAgain() {
    this.activity?.clear();
    this.game = this.#watched(this.#deal());
    this.begin();
  }

  discardUnreadable() {
    if (this.#unreadable !== undefined) this.#keeper.discard(this.#unreadable);
    this.#view.notify("");
  }

  #setActivity() {
    const hunts = this.#element.getAttribute("hunts")?.trim();
    if (!hunts || !this.#view.extras || this.#element.hasAttribute("save")) return undefined;
    try {
      return new this.#view.extras.Activity(hunts, Boolean(this.#keeper.isFinal));
    } catch (error) {
      this.#problem = `A setting is wrong. hunts: ${messageOf(error)} Nothing is scored.`;
      return undefined;
    }
  }

  #resume() {
    const stored = this.#keeper.latest();
    if (stored === undefined) return undefined;
    try {
      const game = this.activity?.resume(stored, Game.load) ?? Game.load(stored);
      this.#keeper.hold(stored, Boolean(game.turn().reveal));
      return game;
    } catch (error) {
      this.#unreadable = stored;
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
    this.#view.welcome(this.game.settings(), shared);
    this.activity?.draw(this.#view.root);
  }

  /** @param {Game} game */
  #watched(game) {
    this.#code = game.save();
    return watch(game, {
      isCurrent: () => /** @type {{ game?: Game }} */ (this.#element).game === game,
      leaving: () => this.#recordAbandoned(),
      rewinding: () => this.activity?.refuseUntilDone(),
      turned: (turn) => this.#report(turn),
      coached: () => this.#store(game.turn()),
    });
  }

  /** Walking away from a hunt counts as quitting it. */
  #recordAbandoned() {
    const { reveal, status } = this.game.turn();
    if (reveal || (status.moves === 0 && !this.activity)) return;
    const copy = Game.load(this.game.save());
    copy.quit();
    this.#record(copy);
  }

  /** @param {Game} game */
  #record(game) {
    if (isFreePlay(this.#element)) record(game, this.#code);
    if (game.save() !== this.#code) this.activity?.record(game);
  }

  #isDaily() {
    return isFreePlay(this.#element) && isDaily(this.game.settings().seed);
  }

  /** @param {Turn} turn */
  #store(turn) {
    this.#record(this.game);
    this.#code = this.game.save();
    // An activity's record is worth keeping between hunts too.
    const lasts = Boolean(this.activity) || (!turn.reveal && turn.status.moves > 0);
    this.#keeper.keep(this.activity?.stored(this.#code) ?? this.#code, Boolean(turn.reveal), lasts, this.activity);
  }

  /** @param {Turn} turn */
  #draw(turn) {
    const practice = this.activity?.isDone ?? true;
    Object.assign(this.#view.available, { practice, scoring: !practice });
    this.#view.draw(this.game, structuredClone(turn));
    this.activity?.draw(this.#view.root, turn);
  }

  /** @param {Turn} turn */
  #report(turn) {
    this.#store(turn);
    this.#view.notify("");
    this.#draw(turn);
    if (parent !== window) parent.postMessage({ type: "find-your-dogs:turn", turn }, "*");
    this.#element.dispatchEvent(new CustomEvent("turn", { detail: turn, bubbles: true, composed: true }));
  }
}
