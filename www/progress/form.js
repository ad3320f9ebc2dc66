// The trend of the player's scores, and their commonest mistake.
import { fill, find, html, showIf } from "../../common/www/dom.js";

/** @param {HTMLElement} box @param {import("../app/state.js").PageState} state */
export function drawForm(box, { form, words: { say } }) {
  showIf(box, form?.scores.length);
  if (!form) return;
  const { scores, trend, commonest } = form;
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
