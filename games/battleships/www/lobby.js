// The start screen and its dialogs: the level, the grid and ships, and finding a friend's match.
import { isThisComputer } from "../../../common/www/address.js";
import { copyFrom } from "../../../common/www/clipboard.js";
import { closeDialog, openDialog } from "../../../common/www/companion/dialogs.js";
import { announce, root, show } from "../../../common/www/companion/shell.js";
import { button, fill, find, findAll } from "../../../common/www/dom.js";
import { messageOf } from "../../../common/www/errors.js";
import { readLines, writeLines } from "../../../common/www/storage.js";
import { Game } from "./engine.js";
import { seatsIn } from "./seats.js";
import { invitation } from "./server.js";

/** @import { Level, Options } from "./engine.js" */
/** @import { Seat } from "./seats.js" */

/** @type {Level[]} */
const LEVELS = ["easy", "medium", "hard"];

/** @param {string} name */
export const field = (name) => /** @type {HTMLInputElement} */ (find(root, `[name=${name}]`));

export class Lobby {
  /** @type {Options} */
  #options = {};
  /** Where the player's own choices are kept. Each address has its own. */
  #key = "";
  /** The seats on offer in the friend dialog. @type {Seat[]} */
  seats = [];

  /** @param {() => void} join */
  constructor(join) {
    find(root, ".friend form").onsubmit = (event) => {
      event.preventDefault();
      join();
    };
    find(root, ".options form").onsubmit = (event) => {
      event.preventDefault();
      try {
        this.#remember({ size: field("size").value, ships: field("ships").value });
        closeDialog();
      } catch (error) {
        complain(messageOf(error).replace(/^ships: /, ""));
      }
    };
  }

  newGame() {
    return new Game(this.#options);
  }

  /** Throws if they are bad, and keeps the earlier ones. @param {Options} options */
  choose(options) {
    const { level, rules } = new Game({ ...this.#options, ...options }).settings();
    Object.assign(this.#options, options);
    for (const [index, button] of findAll(root, ".presets button").entries()) {
      button.setAttribute("aria-pressed", `${LEVELS[index] === level}`);
    }
    const ships = rules.ships.length > 1 ? "ships" : "one ship";
    find(root, ".terms").textContent =
      `A grid of ${rules.size} × ${rules.size}, with ${ships} of ${rules.ships.join(",\u00a0")}.`;
  }

  /** Takes up what the player chose at this address before. @param {Record<string, string>} settings */
  recall(settings) {
    this.#key = `battleships:options-1?${new URLSearchParams(settings)}`;
    try {
      this.choose(this.#remembered);
    } catch {
      // They are damaged, so the address's own stand.
    }
  }

  get #remembered() {
    return Object.fromEntries(new URLSearchParams(readLines("localStorage", this.#key)[0]));
  }

  /** @param {Record<string, string>} options */
  #remember(options) {
    this.choose(options);
    writeLines("localStorage", this.#key, [`${new URLSearchParams({ ...this.#remembered, ...options })}`]);
  }

  /** @param {number} index */
  chooseLevel(index) {
    this.#remember({ level: LEVELS[index] });
  }

  /** @param {boolean} hasBattle Whether there is an unfinished one to go back to. */
  show(hasBattle) {
    this.choose({});
    find(root, ".heat-switch").hidden = true;
    show("start", hasBattle ? "unfinished" : "");
  }

  askOptions() {
    const { size, ships } = this.newGame().settings().rules;
    field("size").value = `${size}`;
    field("ships").value = ships.join(", ");
    find(openDialog("options"), ".fault").textContent = "";
  }

  askFriend() {
    this.seats = seatsIn("localStorage").reverse().slice(0, 3);
    const offers = this.seats.map(({ code, taken }, index) => {
      const time = new Date(taken).toLocaleTimeString([], { timeStyle: "short" });
      return button("rejoin", { class: "primary", "data-step": index }, `Rejoin ${code}, from ${time}`);
    });
    // Two people may share one computer.
    const isInvited = this.seats.some(({ code }) => field("code").value.toUpperCase().includes(code));
    fill(find(root, ".seats"), ...offers, ...(isInvited ? [button("joinAsFriend", {}, "Take the other seat")] : []));
    find(root, "[data-do=create]").classList.toggle("primary", offers.length === 0);
    find(openDialog("friend"), ".fault").textContent = "";
    find(root, ".friend button").focus();
  }
}

/** In the dialog that is open. @param {string} why */
export function complain(why) {
  find(root, "dialog[open] .fault").textContent = why;
  announce(why);
}

/** @param {Seat} seat */
export async function invite(seat) {
  const dialog = openDialog("invite");
  find(dialog, ".code").textContent = seat.code;
  find(dialog, ".local").hidden = !isThisComputer(location.hostname);
  const box = /** @type {HTMLTextAreaElement} */ (find(dialog, "textarea"));
  box.value = invitation(seat);
  box.focus();
  box.select();
  const outcome = (await copyFrom(box)) ? "Copied to the clipboard." : "Copy it from the box.";
  find(dialog, ".copied").textContent = outcome;
  announce(outcome);
}
