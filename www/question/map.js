// A question on the map: the position, the states picked, and the moves of an answer.
import { art, fill, find, findAll, html, svg } from "../../common/www/dom.js";
import { moveArc } from "../coach/arcs.js";
import { route } from "../map/route.js";
import { cluesOf, earlierClue } from "./level.js";

/** @import { QuestionState, StateMark } from "../app/engine.js" */
/** @import { PageState } from "../app/state.js" */

const SIGNS = { right: "M5 13l5 5L19 7", wrong: "M6 6l12 12M18 6L6 18", missed: "M12 5v9M12 19v.1" };

/** @param {PageState} state @returns {import("../map/map.js").Picture | undefined} */
export function picture({ sheet, settings, odds }) {
  if (!sheet) return undefined;
  const { location, connections, notes, missed } = sheet;
  return {
    location,
    connections,
    missed,
    odds,
    notes: cluesOf(sheet).length > 0 ? notes : [],
    routes: settings.rules.routes,
    truth: truthOf(sheet),
  };
}

/** Jarnaby is shown only where he decided it. @param {QuestionState} sheet */
function truthOf({ marking, seen }) {
  if (!marking || !("truth" in marking.detail)) return seen ? { dogs: seen } : undefined;
  return marking.detail.who === "dogs" ? { dogs: marking.detail.truth.dogs } : marking.detail.truth;
}

/** @param {ParentNode} root @param {PageState} state */
export function drawAnswers(root, state) {
  const { sheet, working, words, settings } = state;
  const arcs = sheet ? arcsOf(sheet, state) : [];
  fill(find(root, ".answers"), ...(sheet ? earlierRoutes(sheet, state) : []), ...arcs);
  find(root, ".routes").classList.toggle("answered", arcs.length > 0);
  const marks = sheet?.marking && "states" in sheet.marking.detail ? sheet.marking.detail.states : undefined;
  const isPicking = (sheet?.ask === "dogs" || sheet?.ask === "jarnaby") && !marks;
  find(root, ".markers").classList.toggle("plain", isPicking || Boolean(marks));
  findAll(root, ".marker").forEach((marker, index) => {
    const isPicked = Boolean(sheet && working?.states.includes(index + 1));
    const sign = marks && signOf(marks[index]);
    const box = marker.querySelector(".suspect") ?? marker.appendChild(html("i", { class: "suspect" }));
    const face = svg(
      "svg",
      { class: "drawn", viewBox: "0 0 100 100" },
      art(sheet?.ask === "dogs" ? "bistol" : "jarnaby"),
    );
    const badge = sign ? [svg("svg", { class: "sign", viewBox: "0 0 24 24" }, svg("path", { d: SIGNS[sign] }))] : [];
    fill(box, ...(isPicked || sign ? [face, ...badge] : []));
    box.setAttribute("data-sign", sign ?? "");
    if (isPicking) marker.setAttribute("aria-pressed", String(isPicked));
    else marker.removeAttribute("aria-pressed");
    // The map has just named it afresh.
    const said = sign && words.say(`marker.${sign}-pick`, { villain: settings.names.villain });
    if (said) marker.setAttribute("aria-label", `${marker.getAttribute("aria-label")}, ${said}`);
  });
}

/** @param {StateMark} mark */
function signOf({ picked, possible }) {
  if (picked) return possible ? "right" : "wrong";
  return possible ? "missed" : undefined;
}

/** @param {QuestionState} sheet @param {PageState} state */
function arcsOf({ location, marking }, { working }) {
  if (working?.hint) return [moveArc(location, working.hint, "better")];
  if (!marking || !("played" in marking.detail)) return [];
  const better = "best" in marking.detail && !marking.right ? [moveArc(location, marking.detail.best, "better")] : [];
  return [moveArc(location, marking.detail.played, "bold"), ...better];
}

/** @param {QuestionState} sheet @param {PageState} state */
function earlierRoutes(sheet, { settings, card }) {
  const place = !card && earlierClue(sheet);
  const routes = settings.rules.routes.filter(
    (ends) => place && ends.includes(place) && !ends.includes(sheet.location),
  );
  return routes.map((ends) => route(ends, "earlier"));
}
