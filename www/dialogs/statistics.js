// The statistics: totals, the streak, the trend of the latest scores, and the commonest mistake.
import { fill, find, html, showIf } from "../../common/www/dom.js";

/** @import { DialogNamed, PageState } from "../app/state.js" */

/** @param {Element} box @param {DialogNamed<"statistics">} dialog @param {PageState} state */
export function drawStatistics(box, { totals, recent }, { words }) {
  const { say } = words;
  const rows = totals.presets.map(({ preset, played, won, movesToWin }) => {
    const cells = [played, won, movesToWin === null ? "–" : { decimal: movesToWin.toFixed(1) }];
    const heading = html("th", { scope: "row" }, say(`preset.${preset}`));
    return html("tr", {}, heading, ...cells.map((cell) => html("td", {}, words.format(cell))));
  });
  fill(find(box, "tbody"), ...rows);
  const streak = html("b", {}, say("statistics.streak", { count: totals.streak }));
  const unreadable = totals.unreadable ? say("statistics.unreadable", { count: totals.unreadable }) : "";
  fill(find(box, ".streak"), streak, ` ${say("statistics.daily", { count: totals.dailyWins })} ${unreadable}`);
  showIf(find(box, ".form"), recent?.scores.length);
  if (recent) drawRecent(find(box, ".form"), recent, words);
}

/** @param {Element} box @param {import("../app/engine.js").RecentScores} recent @param {PageState["words"]} words */
function drawRecent(box, { scores, trend, commonest }, { say }) {
  const bars = scores.map((score) => {
    const bar = html("i", {}, String(score));
    bar.style.setProperty("--score", `${score}%`);
    return bar;
  });
  fill(find(box, ".bars"), ...bars);
  find(box, ".bars").setAttribute("aria-label", say("form.scores", { scores: scores.join(", ") }));

  const [earlier = 0, later = 0] = trend ?? [];
  const way = later > earlier ? "up" : later < earlier ? "down" : "level";
  const [kind, count = 0] = commonest ?? [];
  const advice = kind
    ? [html("b", {}, say("form.commonest", { count, mistake: say(`mistake.${kind}`) })), " ", say(`advice.${kind}`)]
    : [say("form.faultless")];
  fill(find(box, "p"), trend ? `${say(`form.${way}`, { earlier, later })} ` : "", ...advice);
}
