// The school's own screen: the route so far, and a way into everything.
import { fill, find, html, icon, showIf } from "../../common/www/dom.js";
import { isAllSaved, watchStorage } from "../../common/www/storage.js";
import { levels } from "../../www/app/engine.js";
import { levelKey } from "../../www/question/level.js";
import { words } from "./language.js";
import { clearAll, hasPassed } from "./record.js";
import { drawRoute } from "./route.js";

/** @import { Level } from "../../www/app/engine.js" */
/** @typedef {{ label: string, name: string, href: string, isPassed: boolean }} Stop */

/** @param {Level} level */
export const chapterName = ({ chapter }) => words.say(/** @type {"school.chapter.1"} */ (`school.chapter.${chapter}`));

export function showSchool(news = "") {
  find(document, "find-your-dogs").hidden = true;
  find(document, "#school").hidden = false;
  draw(news);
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
  const [all, { say }] = [levels(), words];
  const hunt = { label: "", name: say("school.hunt"), href: "?hunt", isPassed: hasPassed("hunt") };
  const stops = [...all.map(stopOf), hunt];
  // After the furthest one passed, so that skipping ahead is respected.
  const next = stops[stops.findLastIndex(({ isPassed }) => isPassed) + 1];
  drawRoute(find(document, "#route"), stops, next);

  const count = all.filter(({ number }) => hasPassed(number)).length;
  const progress = count > 0 || !next ? say("school.progress", { count, all: all.length }) : say("school.welcome");
  fill(find(document, "#progress"), ...(next ? [] : [html("b", {}, say("wings.title")), " "]), progress);
  fill(find(document, "#news"), ...[news, isAllSaved() ? "" : say("caption.unsaved")].filter(Boolean));
  showIf(find(document, "#ticket .scene"), !next);
  const onward = !next
    ? "school.play"
    : next === hunt
      ? "school.to-hunt"
      : next === stops[0]
        ? "school.start"
        : "school.carry-on";
  fill(find(document, "#onward"), say(onward, { number: next?.label }));
  find(document, "#onward").setAttribute("href", next?.href ?? "index.html");

  const chapters = [...new Set(all.map(chapterName))].map((name) => {
    const own = all.filter((level) => chapterName(level) === name);
    return html("li", {}, html("h2", {}, name), ...own.map((level) => stopLink(stops[level.number - 1], next)));
  });
  fill(find(document, "#chapters"), ...chapters, html("li", {}, html("h2", {}, hunt.name), stopLink(hunt, next)));
}

/** @param {Level} level @returns {Stop} */
function stopOf(level) {
  const { number } = level;
  const name = words.say("school.level", { number, title: words.say(levelKey(level, "title")) });
  return { label: String(number), name, href: `?level=${number}`, isPassed: hasPassed(number) };
}

/** @param {Stop} stop @param {Stop} [next] */
function stopLink(stop, next) {
  const { label, name, href, isPassed } = stop;
  const spoken = isPassed ? words.say("school.passed", { name }) : name;
  const attributes = { class: `stop${isPassed ? " passed" : ""}`, href, title: name, "aria-label": spoken };
  return html(
    "a",
    { ...attributes, "aria-current": stop === next ? "step" : "false" },
    label || icon("paw"),
    ...(isPassed ? [icon("star")] : []),
  );
}
