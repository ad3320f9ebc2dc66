// The page's one synthesiser, and its switch.
import { find } from "../dom.js";
import { readLines, writeLines } from "../storage.js";
import { Synth } from "../synth.js";
import { root } from "./shell.js";

export const synth = new Synth();
let key = "";

const chosen = () => readLines("localStorage", key).at(0);
const draw = () => find(root, "[data-do=sound]").setAttribute("aria-pressed", `${synth.isOn}`);

/** Sets the switch as the player left it. @param {string} game */
export function restoreSound(game) {
  key = `${game}:sound-1`;
  synth.isOn = chosen() === "on";
  draw();
}

export function toggleSound() {
  writeLines("localStorage", key, [synth.toggle() ? "on" : "off"]);
  draw();
}

/** For a player who has asked to hear something, and has never turned the sound off. */
export function inviteSound() {
  if (!synth.isOn && !chosen()) synth.toggle();
  draw();
}
