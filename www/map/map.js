// The map: its land, its routes, and a marker for each state.
import { art, button, fill, find, findAll, html, icon, showIf, svg } from "../../common/www/dom.js";
import { CANBERRA, HEIGHT, STATES, WIDTH } from "./geography.js";
import { placeOn } from "./positions.js";
import { drawRoutes } from "./routes.js";
import { drawStamp, stamp } from "./stamp.js";

/** @import { Note, Odds, Reveal, State } from "../app/engine.js" */
/** @import { PageState } from "../app/state.js" */
/** @import { Words } from "../app/words.js" */
/**
 * What the map shows. Whatever is left out is not drawn.
 * @typedef {object} Picture
 * @property {State | null} [location]
 * @property {State[][]} [routes]
 * @property {State[]} [connections] Their routes are bold.
 * @property {Note[]} [notes]
 * @property {State[]} [missed] Those called in vain.
 * @property {Odds[]} [odds]
 * @property {Partial<Reveal>} [truth]
 */

const ACT = 6;
const HIDDEN = /** @type {const} */ (["dogs", "jarnaby"]);

/** Draws what never changes. @param {ParentNode} root */
export function buildMap(root) {
  for (const chart of findAll(root, ".chart")) chart.setAttribute("viewBox", `0 0 ${WIDTH} ${HEIGHT}`);
  find(root, ".map").style.setProperty("--shape", String(WIDTH / HEIGHT));
  find(root, ".shallows").setAttribute("d", STATES.map(({ outline }) => outline).join(""));
  find(root, ".leader").setAttribute("d", `M${CANBERRA}L${STATES[ACT - 1].at}`);
  find(root, ".canberra").setAttribute("transform", `translate(${CANBERRA})`);
  for (const { number, abbreviation, outline } of STATES) {
    find(root, ".land").append(svg("path", { d: outline, "data-do": "pick", "data-to": number }));
    const label = [html("b", { class: "roundel" }), " ", html("span", { translate: "no" }, abbreviation)];
    const missed = html("i", { class: "stamp missed" }, icon("call"));
    const overlays = [stamp("barking"), stamp("music"), missed, svg("svg", { class: "drawn", viewBox: "0 0 100 100" })];
    const marker = button("pick", { class: "marker", "data-state": number, "data-to": number }, ...label, ...overlays);
    find(root, ".markers").append(placeOn(marker, number));
  }
}

/** @param {ParentNode} root @param {number} state */
export function markerOf(root, state) {
  return find(root, `[data-state="${state}"]`);
}

/** @param {PageState} state @returns {Picture} */
export function pictureOf({ hasBegun, turn: { status, reveal }, overview: { notes, missed }, odds, settings }) {
  if (!hasBegun) return {};
  if (reveal) return { location: status.location, truth: reveal };
  if (status.location === null) return { notes, odds };
  return {
    location: status.location,
    routes: settings.rules.routes,
    connections: status.connections,
    notes,
    missed,
    odds,
  };
}

/** @param {ParentNode} root @param {PageState} state @param {Picture} picture */
export function drawMap(root, { words, settings, picked, pointed, card }, picture) {
  const { location, routes, connections, notes, missed, odds, truth } = picture;
  // The coach lights up routes of its own.
  const followed = card ? undefined : (picked ?? pointed);
  const ends = routes?.filter((ends) => ends.some((end) => end === followed)).flat();
  drawRoutes(root, picture, followed);
  for (const { number } of /** @type {{ number: State }[]} */ (STATES)) {
    const [marker, isHere] = [markerOf(root, number), number === location];
    const note = odds ? undefined : notes?.find(({ state }) => state === number);
    const found = HIDDEN.find((who) => truth?.[who] === number);
    find(root, `.land [data-to="${number}"]`).classList.toggle("here", isHere && !odds);
    marker.classList.toggle("here", isHere);
    marker.classList.toggle("far", !isHere && (connections ? !connections.includes(number) : Boolean(truth)));
    marker.classList.toggle("picked", number === picked);
    marker.classList.toggle("linked", number !== followed && Boolean(ends?.includes(number)));
    marker.toggleAttribute("disabled", !routes && Boolean(truth));
    marker.setAttribute("aria-label", markerName(number, picture, note, words, settings.names.villain));
    fill(find(marker, ".roundel"), isHere ? icon("plane") : String(number));
    drawStamp(find(marker, ".stamp.barking"), note?.barking, note?.dogsRan);
    drawStamp(find(marker, ".stamp.music"), note?.music, note?.jarnabyRan);
    showIf(find(marker, ".stamp.missed"), !odds && missed?.includes(number));
    showIf(find(marker, ".drawn"), found);
    fill(find(marker, ".drawn"), found ? art(found) : "");
  }
}

/** All that a marker shows, in words. @param {number} number @param {Picture} picture @param {Note | undefined} note @param {Words} words @param {string} villain */
function markerName(number, { location, connections, missed, odds, truth }, note, words, villain) {
  const { say, percent } = words;
  const facts = [`${number} ${words.code(number)}`, words.name(number)];
  if (number === location) facts.push(say("marker.here"));
  else if (connections)
    facts.push(say(connections.some((state) => state === number) ? "marker.connected" : "marker.far"));
  if (odds) {
    const { dogs, jarnaby } = odds[number - 1];
    facts.push(say("marker.odds", { dogs: percent(dogs, 0), jarnaby: percent(jarnaby, 0), villain }));
  }
  if (note) {
    const aged = (/** @type {string} */ clue, /** @type {boolean} */ hasRun) =>
      hasRun ? say("marker.stale", { clue }) : clue;
    const barking = aged(words.clue("barking", note.barking), note.dogsRan);
    facts.push(say("marker.heard", { barking, music: aged(words.clue("music", note.music), note.jarnabyRan) }));
  }
  if (missed?.some((state) => state === number)) facts.push(say("marker.missed"));
  for (const who of HIDDEN) if (truth?.[who] === number) facts.push(say(`marker.held-${who}`, { villain }));
  return facts.join(", ");
}
