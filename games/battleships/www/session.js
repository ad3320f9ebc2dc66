// Who is being played, and what was last heard from them.
import { addressSettings } from "../../../common/www/address.js";
import { closeDialog, currentDialog } from "../../../common/www/companion/dialogs.js";
import { Saves } from "../../../common/www/companion/saves.js";
import { startWith } from "../../../common/www/companion/settings.js";
import { notify, root } from "../../../common/www/companion/shell.js";
import { find } from "../../../common/www/dom.js";
import { messageOf } from "../../../common/www/errors.js";
import { commentOn } from "./commentary.js";
import { BATTLE, Computer } from "./computer.js";
import { closeOutdatedDialog } from "./dialogs.js";
import { newCode, readCode } from "./engine.js";
import { Friend } from "./friend.js";
import { complain, field, invite } from "./lobby.js";
import { Placing } from "./placing.js";
import { drawScreen } from "./screen.js";
import { isSameMatch, newSeat, seatsIn } from "./seats.js";
import { invitation } from "./server.js";
import { isOver } from "./words.js";

/** @import { Game, Rules } from "./engine.js" */
/** @import { Situation } from "./computer.js" */
/** @import { Lobby } from "./lobby.js" */
/** @import { Seat } from "./seats.js" */
/** @import { Sights } from "./sights.js" */

export class Session {
  #lobby;
  #sights;
  #settings = addressSettings(["seed", "level", "size", "ships"]);
  #saves = new Saves(BATTLE, this.#settings);
  #showsHeat = false;
  /** A battle that was left while its fleet was being placed. It is not stored until it begins. @type {Game | undefined} */
  #unplaced;
  /** @type {Computer | Friend | undefined} */
  opponent;
  /** @type {Situation | undefined} */
  situation;
  /** There while the fleet is being placed. @type {Placing | undefined} */
  placing;

  /** @param {Lobby} lobby @param {Sights} sights */
  constructor(lobby, sights) {
    this.#lobby = lobby;
    this.#sights = sights;
  }

  /** Goes to the match in the address, or else to the stored battle, or else to the start screen. */
  open() {
    const { match, server = "" } = addressSettings(["match", "server"]);
    field("code").value = match ?? "";
    field("server").value = server;
    this.#lobby.show(this.#saves.hasAny);
    startWith(this.#settings, (settings) => this.#lobby.choose(settings));
    this.#lobby.recall(this.#settings);
    if (match === undefined) this.#resume();
    else this.#followLink();
  }

  carryOn() {
    const stored = this.#saves.latest() ?? this.#unplaced;
    if (stored) this.playComputer(stored);
    else this.#lobby.show(false);
  }

  /** Returns whether there was a battle to resume. */
  #resume() {
    const stored = this.#saves.open(this.#lobby.newGame(), (game) => this.playComputer(game));
    if (stored) this.playComputer(stored);
    return Boolean(stored);
  }

  playComputer(game = this.#lobby.newGame()) {
    const computer = new Computer(game, this.#saves, (situation) => this.#draw(situation));
    this.#take(computer);
    if (!computer.catchUp()) computer.report();
  }

  /** A friend's match is the server's to keep. */
  catchUp() {
    const hasChanged = this.opponent instanceof Computer && this.opponent.catchUp();
    if (hasChanged) closeDialog();
    return hasChanged;
  }

  create() {
    this.sit(newSeat(field("server").value.trim(), newCode()), this.#lobby.newGame().settings().rules);
  }

  /** Takes a code, or a whole link. A player who has a seat in that match gets it back, unless they ask for the other. */
  join(wantsOtherSeat = false) {
    const link = new URLSearchParams(field("code").value.split("?")[1]);
    const server = link.get("server") ?? field("server").value.trim();
    const seat = newSeat(server, readCode(link.get("match") ?? field("code").value));
    this.sit((!wantsOtherSeat && seatsIn("localStorage").findLast((own) => isSameMatch(own, seat))) || seat);
  }

  /** @param {Seat} seat @param {Rules} [rules] Given, it creates the match. */
  sit(seat, rules, isFromLink = false) {
    const draw = (/** @type {Situation} */ situation) => {
      const isFirst = !this.situation;
      if (isFirst) closeDialog();
      if (isFirst) history.replaceState(null, "", invitation(seat));
      this.#draw(situation);
      if (isFirst && rules) invite(seat);
    };
    const end = (/** @type {string} */ why, /** @type {string | undefined} */ fault) => {
      const hasBegun = Boolean(this.situation);
      this.opponent = undefined;
      const own = seatsIn("localStorage").find((other) => isSameMatch(other, seat));
      if (fault === "full" && own) return this.sit(own);
      if (hasBegun) this.leave();
      if (hasBegun || (isFromLink && this.#resume())) return notify(why);
      this.#lobby.askFriend();
      complain(why);
    };
    this.#take(new Friend(seat, { draw, end, refuse: (why) => this.refuse(why) }, rules));
    find(root, ".friend .fault").textContent = "Connecting…";
  }

  leave() {
    if (this.situation?.match) history.replaceState(null, "", `?${new URLSearchParams(this.#settings)}`);
    this.#unplaced = this.placing && this.opponent instanceof Computer ? this.opponent.game : undefined;
    this.#take(undefined);
    closeDialog();
    this.#lobby.show(this.#saves.hasAny || Boolean(this.#unplaced));
  }

  toggleHeat() {
    this.#showsHeat = !this.#showsHeat;
    if (this.situation) drawScreen(this.situation, this.#showsHeat);
  }

  /** @param {string} why */
  refuse(why) {
    if (currentDialog()?.querySelector(".fault")) return complain(why);
    if (find(root, ".tip").hidden) return notify(why);
    find(root, ".action .reply").textContent = why;
  }

  /** A seat that another tab took may be this player's own, or a friend's at the same computer, so that is asked. */
  #followLink() {
    try {
      const code = readCode(field("code").value);
      const server = field("server").value.trim();
      const isHere = (/** @type {Seat} */ seat) => isSameMatch(seat, { code, server });
      const own = seatsIn("sessionStorage").find(isHere);
      if (!own && seatsIn("localStorage").some(isHere)) this.#lobby.askFriend();
      else this.sit(own ?? newSeat(server, code), undefined, true);
    } catch (error) {
      this.#resume();
      notify(`That link can't be opened. ${messageOf(error)}`);
    }
  }

  /** @param {Computer | Friend | undefined} opponent */
  #take(opponent) {
    this.opponent?.leave();
    this.opponent = opponent;
    this.situation = undefined;
    this.placing = undefined;
  }

  /** @param {Situation} situation */
  #draw(situation) {
    const { view, seed } = situation;
    closeOutdatedDialog(situation);
    // If a friend leaves before the fleet is placed, its arrangement waits for the next battle.
    if (view.phase !== "placing" && !isOver(view)) this.placing?.finish();
    this.placing = view.phase === "placing" ? (this.placing ?? new Placing(view, seed)) : undefined;
    notify("");
    this.#sights.draw(view, view.phase === "your-turn" && situation.match?.isConnected !== false);
    drawScreen(situation, this.#showsHeat);
    commentOn(situation, this.situation);
    this.situation = situation;
  }
}
