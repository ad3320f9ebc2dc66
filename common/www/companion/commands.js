// Runs the command that a button's `data-do` names.
import { bindPointer } from "../input.js";
import { messageOf } from "../loading.js";
import { REFUSED } from "../synth.js";
import { closeDialog, openDialog } from "./dialogs.js";
import { announce, discard, notify, root } from "./shell.js";
import { synth, toggleSound } from "./sound.js";

/** @typedef {Record<string, (number: number) => unknown>} Commands */

/** @type {Commands} */
const SHARED = {
  rules: () => openDialog("rules"),
  close: closeDialog,
  dismiss: () => notify(""),
  discard,
  sound: toggleSound,
};

/**
 * A command that throws is refused aloud, and `refuse` shows why.
 * @param {Commands} own @param {(why: string) => void} refuse @returns {(name: string, number?: number) => void}
 */
export function bindCommands(own, refuse) {
  const send = (/** @type {string} */ name, number = Number.NaN) => {
    try {
      (own[name] ?? SHARED[name])?.(number);
    } catch (error) {
      refuse(messageOf(error));
      announce(messageOf(error));
      synth.perform([REFUSED]);
    }
  };
  bindPointer(root, send);
  // A held key would press a button again and again.
  root.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  return send;
}
