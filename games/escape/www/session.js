// One game on the page, in 3D or as a list: what is on screen, and what each act leads to.
import { closeDialog } from "../../../common/www/companion/dialogs.js";
import { announce, notify, root, show } from "../../../common/www/companion/shell.js";
import { find } from "../../../common/www/dom.js";
import { messageOf } from "../../../common/www/errors.js";
import { readLines, writeLines } from "../../../common/www/storage.js";
import { controlsOf, drawCloseUp } from "./close-up.js";
import { Keeper } from "./keeper.js";
import { setMusic, sound } from "./music.js";
import { drawList, drawPanel, resultOf } from "./panel.js";
import { Room } from "./room.js";

/** @import { Act, Stance } from "./engine.js" */

const PREFERS_LIST = "escape:list-1";

export class Session {
  #keeper = new Keeper();
  /** @type {"start" | "playing" | "paused" | "ending"} */
  #phase = "start";
  /** Where the player is, in the list. @type {number | undefined} */
  #place;
  isFlat = readLines("localStorage", PREFERS_LIST).length > 0;
  room = new Room(this);

  get game() {
    return this.#keeper.game;
  }

  get isPlaying() {
    return this.#phase === "playing";
  }

  get isPaused() {
    return this.#phase === "paused";
  }

  open() {
    this.#keeper.open(() => this.#wait());
    this.#draw();
  }

  /** Pauses on what another tab has done, and returns whether it had done anything. */
  catchUp() {
    if (!this.#keeper.catchUp()) return false;
    closeDialog();
    this.#wait();
    return true;
  }

  /** @param {boolean} isFlat */
  play(isFlat) {
    notify("");
    this.isFlat = isFlat;
    writeLines("localStorage", PREFERS_LIST, isFlat ? ["yes"] : []);
    this.#phase = "playing";
    try {
      if (!isFlat) this.room.open();
    } catch (error) {
      return this.giveUp3d(error);
    }
    this.tell(`${this.game.view().goal} ${isFlat || this.game.view().closeUp ? "" : this.room.controls}`);
    this.keep();
    return this.#draw();
  }

  /** @param {unknown} cause */
  giveUp3d(cause) {
    this.play(true);
    this.tell(`${messageOf(cause)} Here is the room as a list instead. ${this.game.view().goal}`);
  }

  pause() {
    if (this.catchUp() || !this.isPlaying) return;
    this.#phase = this.#keeper.isOver ? "ending" : "paused";
    this.keep();
    this.#draw();
    announce(this.#phase === "paused" ? "Paused." : `You escaped in ${resultOf(this.game.view())}`);
  }

  again() {
    this.#keeper.again();
    this.#place = undefined;
    this.play(this.isFlat);
  }

  keep() {
    if (!this.catchUp()) this.#keeper.keep(this.isPlaying);
  }

  /** @param {Act} act @param {number} [number] */
  act(act, number) {
    if (this.catchUp() || !this.isPlaying || this.#keeper.isOver) return;
    // The clock is read first, because escaping stops it.
    this.keep();
    const told = this.game.act(act, number);
    this.keep();
    this.tell(told.message, told.event);
    sound(told);
    this.#draw();
    // In 3D, the ending waits for the door to open.
    if (this.#keeper.isOver && this.isFlat) this.pause();
  }

  /** @param {Stance} stance */
  toggle(stance) {
    if (!["room", "list"].includes(`${root.dataset.screen}`) || (this.isFlat && this.#place === undefined)) return;
    this.game.toggle(stance);
    this.keep();
    if (this.isFlat && this.#place !== undefined) this.tell(this.game.survey(this.#place)[0]);
    this.#draw();
  }

  /** Without a place, goes back to the list of them. @param {number} [place] */
  visit(place) {
    this.#place = place;
    this.game.toggle("standing");
    this.tell(place === undefined ? this.game.view().goal : this.game.survey(place)[0]);
    this.#draw();
  }

  /** @param {string} message */
  tell(message, event = "seen") {
    find(root, ".message").textContent = message;
    find(root, ".news").dataset.event = event;
    announce(message);
  }

  /** Shows a game that was played elsewhere. */
  #wait() {
    this.#phase = this.#keeper.isOver ? "ending" : "paused";
    this.#place = undefined;
    this.#draw();
  }

  #draw() {
    const view = this.game.view();
    const controls = this.isPlaying ? controlsOf(view) : "";
    const within = view.closeUp ? "close" : this.isFlat ? "list" : "room";
    const screen = this.isPlaying ? within : this.#phase;
    drawPanel(this.game);
    drawCloseUp(view, this.isFlat);
    if (screen === "list") drawList(this.game, this.#place);
    find(root, "[data-do=switchMode]").textContent = this.isFlat ? "Play in 3D" : "Play without 3D";
    const picture = !this.isPlaying ? "" : !this.isFlat ? "solid" : view.closeUp ? "flat" : "";
    show(screen, picture, controls, screen === "list" && this.#place !== undefined ? "place" : "");
    this.room.follow(picture === "solid", screen === "room");
    setMusic(this.isPlaying);
  }
}
