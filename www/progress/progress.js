// The daily hunt and the statistics.

import { fill, find, html } from "../../common/www/dom.js";
import { progress as sentences } from "../../text/en.json";
import dialog from "./statistics.html";

/** @import { Feature } from "../app/features.js" */

export { sentences };
export const markup = { ".game": dialog };

/** @type {Feature["commands"]} */
export const commands = {
  daily({ visit }) {
    visit.session.chooseDaily(visit.attempts);
    visit.takeNewHunt();
    visit.begin();
  },
  statistics: (app) =>
    app.cancelChoice({ dialog: "statistics", statistics: app.visit.session.statistics(app.visit.attempts) }),
};

/** @type {Feature["render"]} */
export const render = (root, { dialog, statistics, words: { say } }) => {
  if (dialog !== "statistics" || !statistics) return;
  const { presets, streak, dailyWins, unreadable } = statistics;
  const rows = presets.map(({ preset, played, won, movesToWin }) => {
    const cells = [played, won, movesToWin?.toFixed(1) ?? "–"].map((cell) => html("td", {}, String(cell)));
    return html("tr", {}, html("th", { scope: "row" }, say(`preset.${preset}`)), ...cells);
  });
  fill(find(root, ".statistics tbody"), ...rows);
  const more = [
    say("statistics.daily", { count: dailyWins }),
    unreadable ? say("statistics.unreadable", { count: unreadable }) : "",
  ];
  fill(find(root, ".statistics p"), html("b", {}, say("statistics.streak", { count: streak })), " ", more.join(" "));
};
