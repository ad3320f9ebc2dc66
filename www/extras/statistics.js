// What the player's results add up to: a table, a streak, and a daily result to pass on.

import { daySeed, isDaily } from "../calendar.js";
import { find, html, redraw } from "../common/www/dom.js";
import { counted } from "../common/www/words.js";
import { PRESETS } from "../words.js";

/** @import { Game } from "../find_your_dogs.js" */

const SQUARES = { best: "🟩", slow: "🟨", risky: "🟥", ungraded: "⬜" };

/** @param {HTMLElement} dialog @param {(Game | undefined)[]} attempts */
export function drawStatistics(dialog, attempts) {
  const games = attempts.filter((game) => game !== undefined);
  const hunts = games
    .map((game) => ({ ...game.settings(), ...game.turn().status }))
    .filter(({ phase }) => phase !== "playing");
  const rows = PRESETS.map((name) => {
    const played = hunts.filter(({ preset }) => preset === name);
    const won = played.filter(({ phase }) => phase === "won");
    const moves = won.length ? (won.reduce((sum, { moves }) => sum + moves, 0) / won.length).toFixed(1) : "–";
    const cells = [played.length, won.length, moves].map((cell) => html("td", {}, String(cell)));
    return html("tr", {}, html("th", { scope: "row" }, name), ...cells);
  });
  redraw(find(dialog, "tbody"), ...rows);

  const daysWon = new Set(hunts.filter(({ seed, phase }) => isDaily(seed) && phase === "won").map(({ seed }) => seed));
  // Today breaks the streak only once it has been lost.
  const from = hunts.some(({ seed }) => seed === daySeed()) ? 0 : 1;
  let streak = 0;
  while (daysWon.has(daySeed(from + streak))) streak++;
  const unreadable = attempts.length - games.length;
  const trouble = unreadable ? ` Left out, as damaged or from a later version: ${counted(unreadable, "result")}.` : "";
  const daily = ` You have won ${counted(daysWon.size, "daily hunt")}.${trouble}`;
  redraw(find(dialog, "p"), html("b", {}, `Streak: ${counted(streak, "day")}.`), daily);
}

/** Names no state, so it spoils nothing. @param {Game} game */
export function dailyResult(game) {
  const { accuracy, assisted, par, parWon, steps } = game.review();
  const { phase, moves } = game.turn().status;
  const outcome = `${phase === "won" ? "Won in" : "Lost after"} ${counted(moves, "move")}`;
  const score = `${outcome}${parWon ? ` (par ${par})` : ""}, accuracy ${accuracy}${assisted ? ", assisted" : ""}`;
  const squares = steps.slice(0, 40).map(({ grade }) => SQUARES[grade ?? "ungraded"]);
  return `Find Your Dogs, ${game.settings().seed}\n${score}\n${squares.join("")}`.trim();
}
