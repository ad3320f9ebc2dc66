// Runs the command that a button's `data-do` names.

import { messageOf } from "../errors.js";
import { bindPointer } from "../input.js";
import { watchStorage } from "../storage.js";
import { REFUSED } from "../synth.js";
import { closeDialog, openDialog } from "./dialogs.js";
import { announce, notify, root, takeRemedy } from "./shell.js";
import { synth, toggleSound } from "./sound.js";

/** @typedef {Record<string, (number: number) => unknown>} Commands */

/** @type {Commands} */
const SHARED = {
  rules: () => openDialog("rules"),
  close: closeDialog,
  dismiss: () => notify(""),
  remedy: takeRemedy,
  sound: toggleSound,
};

/**
 * A command that throws is refused aloud, and `refuse` shows why.
 * `catchUp` shows what another tab has done, and returns whether it had done anything.
 * @param {Commands} own @param {(why: string) => void} refuse @param {() => boolean} catchUp
 * @returns {(name: string, number?: number) => void}
 */
export function bindCommands(own, refuse, catchUp) {
  const send = (/** @type {string} */ name, number = Number.NaN) => {
    try {
      const command = own[name] ?? SHARED[name];
      // The player chose it for a picture that was out of date.
      if (command && !catchUp()) command(number);
    } catch (error) {
      refuse(messageOf(error));
      announce(messageOf(error));
      synth.perform([REFUSED]);
    }
  };
  watchStorage(catchUp);
  bindPointer(root, send);
  // A held key would press a button again and again.
  root.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  return send;
}
