// From the element's attributes to a game. The handle checks every value.
import { Game } from "./find_your_dogs.js";

const SETTINGS = [
  "seed",
  "preset",
  "calls-to-win",
  "calls-to-lose",
  "daze-moves",
  "move-limit",
  "routes",
  "start",
  "dogs",
  "villain",
  "coach",
  "hunts",
  "trace",
  "save",
];
/** These change nothing about how a hunt plays out. */
const COSMETIC = ["dogs", "villain", "coach"];
export const ATTRIBUTES = [...SETTINGS, "autostart", "review"];

/** Where no author has set the hunt, the player chooses it, and it counts in their statistics. @param {Element} element */
export function isFreePlay(element) {
  return SETTINGS.every((name) => COSMETIC.includes(name) || !element.hasAttribute(name));
}

/** On when present, unless it says otherwise. @param {Element} element @param {string} name */
export function isOn(element, name) {
  return !/^\s*(false|0|no|off)\s*$/i.test(element.getAttribute(name) ?? "off");
}

/** Differs between elements that would deal different games. @param {Element} element */
export function shelfKey(element) {
  const given = SETTINGS.filter((name) => element.hasAttribute(name));
  const settings = new URLSearchParams(given.map((name) => [name, element.getAttribute(name) ?? ""]));
  const siblings = /** @type {ParentNode} */ (element.getRootNode()).querySelectorAll(element.localName);
  return `${settings}#${element.id || [...siblings].indexOf(element)}`;
}

/** Throws if a setting or the save is bad. @param {Element} element */
export function gameFromAttributes(element) {
  const save = element.getAttribute("save");
  if (save !== null) return Game.load(save);
  /** @param {string} name */
  const read = (name) => element.getAttribute(name)?.trim() || undefined;
  const options = {
    seed: read("seed"),
    preset: read("preset"),
    rules: {
      callsToWin: read("calls-to-win"),
      callsToLose: read("calls-to-lose"),
      dazeMoves: read("daze-moves"),
      moveLimit: read("move-limit")?.toLowerCase() === "none" ? null : read("move-limit"),
      routes: read("routes"),
    },
    start: read("start"),
    names: { dogs: read("dogs")?.split(","), villain: read("villain") },
    coach: read("coach"),
    trace: isOn(element, "trace"),
  };
  return new Game(/** @type {import("./find_your_dogs.js").Options} */ (options));
}

/** This page, with other settings. */
export function siteLink(query = "") {
  return location.href.replace(/[?#].*|$/, query);
}

/** An address that deals this hunt again from its start. @param {Game} game */
export function linkToHunt(game) {
  return siteLink(`?save=${new Game({ ...game.settings(), trace: false }).save()}`);
}
