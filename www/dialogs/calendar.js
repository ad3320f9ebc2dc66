// A month of both dailies, and the way into any day's.
import { fill, find, findAll, html } from "../../common/www/dom.js";
import { dailyStamp } from "../screens/daily-stamp.js";

/** @import { CalendarDay } from "../app/engine.js" */
/** @import { DialogNamed, PageState } from "../app/state.js" */

const A_WEEK_FROM_MONDAY = [1, 2, 3, 4, 5, 6, 7].map((day) => `2024-01-0${day}`);

/** @param {Element} box @param {DialogNamed<"calendar">} calendar @param {PageState} state */
export function drawCalendar(box, { chosen, days, weekday, monthBefore, monthAfter }, { words }) {
  const { date } = words;
  fill(find(box, "h2"), date(chosen, { month: "long", year: "numeric" }));
  const [before, after] = findAll(box, ".month button");
  before.dataset.do = `showDay:${monthBefore}`;
  // It stays enabled, so that it keeps the focus.
  after.dataset.do = `showDay:${monthAfter ?? chosen}`;
  after.setAttribute("aria-disabled", String(!monthAfter));
  fill(find(box, ".weekdays"), ...A_WEEK_FROM_MONDAY.map((day) => html("b", {}, date(day, { weekday: "narrow" }))));
  find(box, ".days").style.setProperty("--first-column", String(weekday + 1));
  fill(find(box, ".days"), ...days.map((day, index) => cell(day, index + 1, words)));
  const index = days.findIndex(({ day }) => day === chosen);
  Object.assign(findAll(box, "input")[index], { checked: true });
  drawChosen(box, days[index], words);
}

/** @param {CalendarDay} day @param {number} number @param {PageState["words"]} words */
function cell({ day, hunt, puzzle, isToday, isToCome }, number, { say, date }) {
  const states = { hunt: say(`daily.state-${hunt}`), puzzle: say(`daily.state-${puzzle}`) };
  const label = say("calendar.day", { date: date(day, { dateStyle: "full" }), ...states });
  const field = html("input", { type: "radio", name: "day", "data-do": `showDay:${day}`, "aria-label": label });
  field.toggleAttribute("disabled", isToCome);
  if (isToday) field.setAttribute("aria-current", "date");
  return html("div", {}, field, html("b", {}, String(number)), dailyStamp("hunt", hunt), dailyStamp("puzzle", puzzle));
}

/** @param {Element} box @param {CalendarDay} day @param {PageState["words"]} words */
function drawChosen(box, { day, hunt, puzzle, isToday }, { say, date }) {
  fill(find(box, "h3"), date(day, { weekday: "long", day: "numeric", month: "long" }));
  /** @param {"hunt" | "puzzle"} kind @param {CalendarDay["hunt"]} state */
  const content = (kind, state) => {
    const note = say(isToday || state === "begun" ? `daily.state-${state}` : "calendar.practice");
    return [
      dailyStamp(kind, state),
      html("b", {}, say(kind === "hunt" ? "start.daily" : "start.puzzle")),
      " ",
      html("small", {}, note),
    ];
  };
  // The puzzle's page has no hunt of its own, so there the hunt is a link too.
  const [huntButton, huntLink, puzzleLink] = findAll(box, ".chosen > *");
  const query = isToday ? "?daily" : `?daily=${day}`;
  huntButton.dataset.do = `dailyOf:${day}`;
  huntLink.setAttribute("href", `index.html${query}`);
  puzzleLink.setAttribute("href", `learn.html${query}`);
  for (const control of [huntButton, huntLink]) fill(control, ...content("hunt", hunt));
  fill(puzzleLink, ...content("puzzle", puzzle));
}
