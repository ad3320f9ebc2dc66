// The start screen.
import { fill, find, findAll, html } from "../../common/www/dom.js";
import { hasChanged } from "../app/changed.js";
import { dailyStamp } from "./daily-stamp.js";

/** @import { PageState, ScreenNamed } from "../app/state.js" */

/** @param {ParentNode} root @param {ScreenNamed<"start">} screen @param {PageState} state */
export function drawStart(root, { isFromLink, isUnderWay, preset, today }, { words }) {
  const { say } = words;
  fill(find(root, ".start h2"), say(isFromLink ? "start.shared" : "start.headline"));
  fill(find(root, "[data-do=play]"), say(isUnderWay ? "start.carry-on" : "start.play"));
  for (const button of findAll(root, ".presets button"))
    button.setAttribute("aria-pressed", String(button.dataset.do === `preset:${preset}`));
  const rules = find(root, ".start details");
  if (today) fill(find(rules, "summary"), say("start.rules", { preset: say(`preset.${preset}`) }));
  if (hasChanged(rules, !today)) rules.toggleAttribute("open", !today);
  if (today) drawToday(find(root, ".today"), today, words);
}

/** @param {Element} box @param {import("../app/engine.js").TodayView} today @param {PageState["words"]} words */
function drawToday(box, today, { say, date }) {
  fill(find(box, "h2"), date(today.day, { weekday: "long", day: "numeric", month: "long" }));
  const [hunt, puzzle] = findAll(box, ".daily");
  for (const [card, kind, title] of /** @type {const} */ ([
    [hunt, "hunt", "start.daily"],
    [puzzle, "puzzle", "start.puzzle"],
  ])) {
    const { state, streak } = today[kind];
    fill(find(card, "button, a"), dailyStamp(kind, state), say(title));
    fill(
      find(card, "p"),
      html("b", {}, say(`daily.state-${state}`)),
      " ",
      html("span", {}, say("statistics.streak", { count: streak })),
    );
  }
}
