// The page's one synthesiser, and its switch.
import { find } from "../dom.js";
import { Synth } from "../synth.js";
import { root } from "./shell.js";

export const synth = new Synth();
let hasChosen = false;

export function toggleSound() {
  hasChosen = true;
  find(root, "[data-do=sound]").setAttribute("aria-pressed", `${synth.toggle()}`);
}

/** For a player who has asked to hear something, and has not turned the sound off. */
export function inviteSound() {
  if (!hasChosen) toggleSound();
}
