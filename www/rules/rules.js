// How to play.
import { rules as sentences } from "../../text/en.json";
import dialog from "./rules.html";

export { sentences };
export const markup = { ".game": dialog };

/** @type {import("../app/features.js").Feature["commands"]} */
export const commands = { open: (app) => app.cancelChoice({ dialog: "rules" }) };
