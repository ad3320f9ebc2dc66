// The daily hunt and the statistics.

import { fill, find, html } from "../../common/www/dom.js";
import { mistakes, progress as own } from "../../text/en.json";
import table from "../panel/table.css";
import look from "./form.css";
import { drawForm } from "./form.js";
import dialog from "./statistics.html";

/** @import { Feature } from "../app/features.js" */

export const sentences = { ...own, ...mistakes };
export const markup = { ".game": dialog };
export const styles = [table, look];

/** @type {Feature["commands"]} */
export const commands = {
  daily({ visit }) {
    visit.session.chooseDaily(visit.keeper.attempts);
    visit.keeper.letGo();
    visit.takeHunt();
    visit.begin();
  },
  count: (app) => app.update({ statistics: statisticsOf(app) }),
  async statistics(app) {
    const [{ visit }, statistics] = [app, statisticsOf(app)];
    app.cancelChoice({ dialog: "statistics", statistics, form: undefined });
    // Old hunts are scored afresh, so their rules are solved first, between frames.
    for (const { preset, played } of statistics.presets)
      if (played > 0 && !(await app.solve(new app.engine.Game({ preset })))) return;
    app.update({ form: visit.session.coaching().form(visit.keeper.attempts) });
  },
};

/** @param {import("../app/app.js").App} app */
const statisticsOf = ({ visit }) => visit.session.statistics(visit.keeper.attempts);

/** @type {Feature["caption"]} */
export const caption = ({ overview, hasBegun, settings, statistics, words: { say, locale } }) => {
  if (!overview.isDaily || !hasBegun || !statistics) return undefined;
  // The seed is the date. With a time, it is read in the player's own zone.
  const date = new Date(`${settings.seed}T12:00`).toLocaleDateString(locale, { dateStyle: "medium" });
  return `${say("daily.caption", { date })} ${say("statistics.streak", { count: statistics.streak })}`;
};

/** @type {Feature["render"]} */
export const render = (root, state) => {
  const [{ dialog, statistics, turn }, { isAtStake }, { say }] = [state, state.overview, state.words];
  fill(find(root, ".ask-quit .stake"), isAtStake ? say("daily.stake") : "");
  fill(find(root, ".ask-reset .stake"), isAtStake && turn.status.moves > 0 ? say("daily.stake") : "");
  if (dialog !== "statistics" || !statistics) return;
  const { presets, streak, dailyWins, unreadable } = statistics;
  const rows = presets.map(({ preset, played, won, movesToWin }) => {
    const cells = [played, won, movesToWin === null ? "–" : state.words.number(movesToWin.toFixed(1))].map((cell) =>
      html("td", {}, String(cell)),
    );
    return html("tr", {}, html("th", { scope: "row" }, say(`preset.${preset}`)), ...cells);
  });
  fill(find(root, ".statistics tbody"), ...rows);
  drawForm(find(root, ".statistics .form"), state);
  const more = [
    say("statistics.daily", { count: dailyWins }),
    unreadable ? say("statistics.unreadable", { count: unreadable }) : "",
  ];
  fill(
    find(root, ".statistics .streak"),
    html("b", {}, say("statistics.streak", { count: streak })),
    " ",
    more.join(" "),
  );
};
