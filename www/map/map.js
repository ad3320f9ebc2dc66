// The map: its land, its routes, and a marker for each state.
import { art, button, fill, find, findAll, html, icon, showIf, svg } from "../../common/www/dom.js";
import { cardOf } from "../app/state.js";
import { CANBERRA, HEIGHT, STATES, WIDTH } from "./geography.js";
import { placeOn } from "./positions.js";
import { drawRoutes, has, neighboursOf } from "./routes.js";
import { drawStamp, stamp, WHO } from "./stamp.js";

/** @import { PageState } from "../app/state.js" */

const ACT = 6;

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

/** Adds to the name that `drawMap` has just given a marker. @param {Element} marker @param {string} fact */
export function addToName(marker, fact) {
  marker.setAttribute("aria-label", `${marker.getAttribute("aria-label")}, ${fact}`);
}

/** A part of a marker that is made when it is first drawn. @param {Element} marker @param {string} kind Its classes. */
export function partOf(marker, kind) {
  return marker.querySelector(`.${kind.replace(" ", ".")}`) ?? marker.appendChild(html("i", { class: kind }));
}

/** @param {ParentNode} root @param {PageState} state */
export function drawMap(root, state) {
  const { view, picked, pointed } = state;
  const { location, connections, missed, odds, showsRoutes } = view.map;
  // The coach lights up routes of its own.
  const followed = cardOf(state) ? undefined : (picked ?? pointed);
  const linked = showsRoutes && followed ? neighboursOf(followed, view) : [];
  drawRoutes(root, view, followed);
  for (const { number } of STATES) {
    const marker = markerOf(root, number);
    const isHere = number === location;
    const note = noteOn(number, state);
    const found = WHO.find((who) => view.map[who] === number);
    find(root, `.land [data-to="${number}"]`).classList.toggle("here", isHere && !odds);
    marker.classList.toggle("here", isHere);
    marker.classList.toggle("far", !isHere && (connections ? !has(connections, number) : Boolean(view.map.dogs)));
    marker.classList.toggle("picked", number === picked);
    marker.classList.toggle("linked", has(linked, number));
    marker.toggleAttribute("disabled", view.screen.name === "ending");
    marker.setAttribute("aria-label", markerName(number, state));
    fill(find(marker, ".roundel"), isHere ? icon("plane") : String(number));
    drawStamp(find(marker, ".stamp.barking"), note?.barking, note?.dogsRan);
    drawStamp(find(marker, ".stamp.music"), note?.music, note?.jarnabyRan);
    showIf(find(marker, ".stamp.missed"), !odds && has(missed, number));
    showIf(find(marker, ".drawn"), found);
    fill(find(marker, ".drawn"), found ? art(found) : "");
  }
}

/** The odds take the stamps' room. @param {number} number @param {PageState} state */
const noteOn = (number, { view: { map } }) => (map.odds ? undefined : map.notes.find(({ state }) => state === number));

/** All that a marker shows, in words. @param {number} number @param {PageState} state */
function markerName(number, state) {
  const { words, view } = state;
  const { say, percent } = words;
  const { location, connections, missed, odds } = view.map;
  const { villain } = view.names;
  const note = noteOn(number, state);
  const facts = [`${number} ${words.code(number)}`, words.name(number)];
  if (number === location) facts.push(say("marker.here"));
  else if (connections) facts.push(say(has(connections, number) ? "marker.connected" : "marker.far"));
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
  if (has(missed, number)) facts.push(say("marker.missed"));
  for (const who of WHO) if (view.map[who] === number) facts.push(say(`marker.held-${who}`, { villain }));
  return facts.join(", ");
}
