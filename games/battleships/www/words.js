// The page's own sentences. What happened in the battle is worded by the engine.
import { counted } from "../../../common/www/words.js";
import { nameOf, numbered } from "./grid.js";

/** @import { Side, View, Waters } from "./engine.js" */
/** @import { Situation } from "./computer.js" */

/** @param {Side} side @returns {Side} */
export const other = (side) => (side === "captain" ? "jarnaby" : "captain");

/** @param {Side} side */
export const nameOfSide = (side) => (side === "captain" ? "The captain" : "Jarnaby");

/** @param {View} view */
export const isOver = ({ phase }) => phase === "won" || phase === "lost";

/** Until the first shot, the link gives the guest's seat to anyone while it is empty. @param {Situation} situation */
export const canInvite = ({ view, match }) =>
  match?.isConnected === true && match.opponent !== "here" && view.side === "captain" && view.news.length === 0;

export const CONNECTION_LOST = "The connection is lost. Trying again…";

/** What is out of the ordinary about the friend or the connection. @param {Situation} situation */
export function presence(situation) {
  const { view, match } = situation;
  if (!match) return "";
  if (!match.isConnected) return CONNECTION_LOST;
  if (match.opponent === "awaited") return `Waiting for your friend to join. The code is ${match.seat.code}.`;
  if (match.opponent === "away") return "Your friend has lost the connection, and may come back.";
  if (match.opponent === "left" && canInvite(situation)) {
    return `Your friend has left. While you stay, the link or the code ${match.seat.code} starts a new battle.`;
  }
  if (match.opponent === "left") return "Your friend has left.";
  if (!match.rematch) return "";
  return match.rematch === view.side ? "Waiting for your friend to agree." : "Your friend wants a rematch.";
}

/** @param {Situation} situation @param {boolean} showsHeat */
export function tip(situation, showsHeat) {
  const { view, heat, match } = situation;
  if (presence(situation)) return presence(situation);
  if (view.phase === "placing") {
    const who = match ? `You play ${nameOfSide(view.side).replace("The", "the")}. ` : "";
    return `${who}Drag a ship to move it, and press it again to turn it.`;
  }
  if (view.phase === "waiting") return "Your fleet is hidden, and ready.";
  if (!heat || !showsHeat) return view.message;
  const best = Math.max(...heat);
  const square = nameOf(numbered(heat.indexOf(best), view.rules.size));
  return `Jarnaby's best guess is ${square}, at ${Math.round(best * 100)}%.`;
}

/** @param {Waters} waters */
export function tally({ shots }) {
  return `${counted(shots.filter(({ hit }) => hit).length, "hit")} in ${counted(shots.length, "shot")}`;
}

/** Until the player's first shot. @param {View} view */
export function firstAdvice({ phase, theirs }) {
  if (phase !== "your-turn" || theirs.shots.length > 0) return "";
  return matchMedia("(pointer: coarse)").matches
    ? "Tap a square to aim, and again to fire."
    : "Click a square on the empty grid to fire.";
}
