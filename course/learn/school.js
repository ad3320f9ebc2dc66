// The school's own screen: the route so far, and a way into everything.
import { fill, find, html, icon, showIf } from "../../common/www/dom.js";
import { isAllSaved, watchStorage } from "../../common/www/storage.js";
import { school } from "../../www/app/engine.js";
import { bindLanguages, words } from "./language.js";
import { clearAll, levels } from "./places.js";
import { drawRoute } from "./route.js";

/** @import { School, Stop } from "../../www/app/engine.js" */

/** @param {Stop} stop */
export const addressOf = (stop) => (stop === "hunt" ? "?hunt" : `?level=${stop}`);

export function showSchool(news = "") {
  find(document, "find-your-dogs").hidden = true;
  find(document, "#school").hidden = false;
  draw(news);
  bindLanguages(() => draw(""));
  watchStorage(() => draw(news));
  find(document, "#clear").addEventListener("click", () => {
    clearAll();
    draw("");
    find(document, "details").removeAttribute("open");
    find(document, "#onward").focus();
  });
  if (news) find(document, "#news").scrollIntoView({ block: "nearest" });
}

/** @param {string} news */
function draw(news) {
  const { say, format } = words;
  const standing = school(levels.read());
  const { chapters, stops, levelsPassed, next } = standing;
  drawRoute(find(document, "#route"), standing, addressOf);

  const all = stops.length - 1;
  const progress =
    levelsPassed > 0 || !next
      ? say("school.progress", { count: levelsPassed, all })
      : say("school.welcome", { count: all });
  fill(find(document, "#progress"), ...(next ? [] : [html("b", {}, say("wings.title")), " "]), progress);
  fill(find(document, "#news"), ...[news, words.warning, isAllSaved() ? "" : say("caption.unsaved")].filter(Boolean));
  showIf(find(document, "#ticket .scene"), !next);
  fill(find(document, "#onward"), onwardLabel(standing));
  find(document, "#onward").setAttribute("href", next ? addressOf(next) : "index.html");

  /** @param {string} title @param {Stop[]} own */
  const row = (title, own) => html("li", {}, html("h2", {}, title), ...own.map((stop) => stopLink(stop, standing)));
  const rows = chapters.map(({ title, levels }) => row(format(title), levels));
  fill(find(document, "#chapters"), ...rows, row(say("school.hunt"), ["hunt"]));
}

/** @param {School} school */
function onwardLabel({ stops, next }) {
  if (!next) return words.say("school.play");
  if (next === "hunt") return words.say("school.to-hunt");
  return words.say(next === stops[0] ? "school.start" : "school.carry-on", { number: next });
}

/** @param {Stop} stop @param {School} school */
function stopLink(stop, { passed, next }) {
  const { say, format } = words;
  const isPassed = passed.includes(stop);
  const title =
    stop === "hunt"
      ? say("school.hunt")
      : say("school.level", { number: stop, title: format({ key: `level.${stop}.title`, values: {} }) });
  const attributes = {
    class: isPassed ? "stop passed" : "stop",
    href: addressOf(stop),
    title,
    "aria-label": isPassed ? say("school.passed", { name: title }) : title,
    "aria-current": stop === next ? "step" : "false",
  };
  return html("a", attributes, stop === "hunt" ? icon("paw") : String(stop), ...(isPassed ? [icon("star")] : []));
}
