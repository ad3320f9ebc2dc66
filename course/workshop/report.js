// The report, as a picture: the bot between random and best play, its endings, and its mistakes.
import { art, fill, find, findAll, html, showIf, svg } from "../../common/www/dom.js";
import { counted } from "../counted.js";

/** @import { Goal, Report } from "../../pkg/referee.js" */
/** A hunt to watch, from a move counted from 0. @typedef {{ hunt: number, code: string, step?: number }} Clip */

const ENDINGS = { won: "won", deported: "deported", caught: "caught", "out-of-time": "out of time", quit: "quit" };

/** @param {number} count */
const number = (count) => count.toLocaleString("en");

/** @param {Goal[]} reached */
export function drawGoals(reached) {
  for (const goal of findAll(document, "[data-goal]")) {
    const isReached = reached.some((name) => name === goal.dataset.goal);
    goal.classList.toggle("reached", isReached);
    fill(find(goal, ".unseen"), isReached ? "Reached: " : "Not yet: ");
  }
}

/** @param {HTMLElement} root @param {Report} report @param {(clip: Clip) => void} [watch] Missing while the bot is still playing. */
export function drawReport(root, report, watch) {
  const { games, wins, winRate, score, random, best, mistakes, instructive, worst } = report;
  showIf(root, games);
  if (games === 0) return;
  fill(find(root, "h2"), "Your bot won ", html("b", {}, `${number(wins)} of ${number(games)}`));
  const percent = (/** @type {number | null | undefined} */ rate) => (typeof rate === "number" ? 100 * rate : null);
  drawScale(find(root, "#wins"), [random.winRate, winRate, best?.winRate].map(percent), "%");
  drawScale(find(root, "#score"), [random.score, score, best?.score ?? null], "");
  const [low, high] = (report.winInterval ?? []).map((rate) => `${percent(rate)?.toFixed(1)}%`);
  fill(find(root, "#wins small"), `Its 95% interval is ${low} to ${high}.`);
  showIf(find(root, "#unsolved"), !best);
  drawEndings(root, report);

  /** @param {string} title @param {string} detail @param {Clip} clip @param {string} name */
  const entry = (title, detail, clip, name, share = 0) => {
    const button = html(
      "button",
      { type: "button", "aria-label": `Watch ${name}`, ...(!watch && { disabled: "" }) },
      "Watch",
    );
    button.onclick = () => watch?.(clip);
    return sized(html("li", {}, html("div", {}, html("b", {}, title), html("small", {}, detail)), button), share);
  };
  const habits = mistakes.map(({ title, meaning, count, example }) =>
    entry(
      `${title}: ${number(count)}`,
      meaning,
      { ...example, step: example.move - 1 },
      title.toLowerCase(),
      count / mistakes[0].count,
    ),
  );
  const hunts = (instructive.length > 0 ? instructive : worst.slice(0, 3)).map(
    ({ hunt, phase, moves, score, code }) => {
      const detail = `${ENDINGS[/** @type {keyof typeof ENDINGS} */ (phase)]} after ${counted(moves, "move")}`;
      return entry(
        `Hunt ${number(hunt)}`,
        score === null ? detail : `${detail}, with a score of ${score}`,
        { hunt, code },
        `hunt ${hunt}`,
      );
    },
  );
  find(root, "#mistakes ul").replaceChildren(
    ...(habits.length > 0 ? habits : [html("li", {}, "The coach found none.")]),
  );
  showIf(find(root, "#mistakes"), best);
  find(root, "#hunts ul").replaceChildren(...hunts);
}

/** @param {HTMLElement} scale @param {(number | null)[]} values Random play's, the bot's and best play's, out of 100. @param {string} unit */
function drawScale(scale, values, unit) {
  showIf(scale, values[1] !== null);
  const marks = ["Random play", "Your bot", "Best play"].flatMap((name, place) => {
    const value = values[place];
    if (value === null) return [];
    const picture =
      place === 1
        ? [svg("svg", { class: "drawn", viewBox: "0 0 100 100", "aria-hidden": "true" }, art("captain"))]
        : [];
    const label = html("span", {}, `${name} `, html("b", {}, value.toFixed(1) + unit));
    return sized(
      html("li", { class: ["random", "bot", "best"][place] }, label, html("i", {}, ...picture)),
      value / 100,
    );
  });
  fill(find(scale, "ul"), ...marks);
}

/** @param {HTMLElement} root @param {Report} report */
function drawEndings(root, { endings, games }) {
  const seen = Object.entries(ENDINGS).filter(([phase]) => endings[phase] > 0);
  fill(
    find(root, "#endings div"),
    ...seen.map(([phase]) => sized(html("i", { class: phase }), endings[phase] / games)),
  );
  fill(
    find(root, "#endings ul"),
    ...seen.map(([phase, name]) => html("li", {}, html("i", { class: phase }), `${number(endings[phase])} ${name}`)),
  );
}

/** @param {HTMLElement} part @param {number} share */
function sized(part, share) {
  part.style.setProperty("--share", String(share));
  return part;
}
