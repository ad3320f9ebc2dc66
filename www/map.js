// The map: land, and markers with the player's stamps or the coach's odds.
import { button, character, create, find, findAll, html, icon, redraw, svg } from "./common/www/dom.js";
import { CANBERRA, HEIGHT, STATES, WIDTH } from "./geography.js";
import { stamp } from "./pieces.js";
import { placeOn } from "./places.js";
import { routeArcs, trail } from "./routes.js";
import { noteText, percent } from "./words.js";

/** @import { Note, Odds, State, Turn } from "./find_your_dogs.js" */
/** @import { Scene } from "./view.js" */
/**
 * @typedef {object} Picture
 * @property {State | null} location
 * @property {import("./common/www/dom.js").Shape[]} arcs
 * @property {string} villain
 * @property {State[]} [connections]
 * @property {Note[]} [notes]
 * @property {Odds[]} [odds]
 * @property {Turn["reveal"]} [cast] The truth. With it, no state can be picked.
 */

const ACT = 6;

/** Draws what never changes. @param {ParentNode} root */
export function buildMap(root) {
  for (const chart of findAll(root, ".chart")) chart.setAttribute("viewBox", `0 0 ${WIDTH} ${HEIGHT}`);
  find(root, ".map").style.setProperty("--shape", String(WIDTH / HEIGHT));
  find(root, ".shallows").setAttribute("d", STATES.map(({ outline }) => outline).join(""));
  find(root, ".leader").setAttribute("d", `M${CANBERRA}L${STATES[ACT - 1].at}`);
  find(root, ".canberra").setAttribute("transform", `translate(${CANBERRA})`);
  for (const { number, outline } of STATES) {
    find(root, ".land").append(create(svg("path", { d: outline, "data-do": "offer", "data-to": number })));
    const marker = button("offer", { class: "marker", "data-state": number, "data-to": number });
    find(root, ".markers").append(placeOn(create(marker), number));
  }
}

/** @param {ParentNode} root @param {number} state */
export function markerOf(root, state) {
  return find(root, `[data-state="${state}"]`);
}

/** @param {Scene} scene @returns {Picture} */
export function pictureOf({ turn: { status, reveal }, log, notes, odds, settings: { rules, names } }) {
  const always = { location: status.location, villain: names.villain };
  if (reveal) return { ...always, arcs: trail(log), cast: reveal };
  if (status.location === null) return { ...always, arcs: [], odds };
  return { ...always, arcs: routeArcs(rules.routes, status.location), connections: status.connections, notes, odds };
}

/** @param {ParentNode} root @param {Picture} picture */
export function drawMap(root, picture) {
  redraw(find(root, ".routes"), ...picture.arcs);
  const shades = picture.odds?.flatMap(({ state, dogs, jarnaby }) =>
    [dogs, jarnaby].map((chance) =>
      svg("path", { d: STATES[state - 1].outline, "fill-opacity": 0.7 * Math.sqrt(chance) }),
    ),
  );
  redraw(find(root, ".shading"), ...(shades ?? []));
  for (const state of STATES) {
    drawMarker(markerOf(root, state.number), state, picture);
    const lit = state.number === picture.location && !picture.odds;
    find(root, `.land [data-to="${state.number}"]`).classList.toggle("here", lit);
  }
}

/** Brings out one state's routes, so that its stamps can be read. @param {ParentNode} root @param {number} [state] */
export function highlightRoutes(root, state) {
  for (const route of findAll(root, "[data-ends]")) {
    route.classList.toggle("pointed", String(route.dataset.ends).includes(String(state)));
  }
}

/** @param {HTMLElement} marker @param {(typeof STATES)[number]} state @param {Picture} picture */
function drawMarker(marker, { number, name, abbreviation }, { location, connections, notes, odds, cast, villain }) {
  const here = number === location;
  const connected = connections?.some((state) => state === number);
  const note = notes?.find(({ state }) => state === number);
  const label = [`${number} ${abbreviation}`, name];
  const parts = [
    html("b", { class: "roundel" }, here ? icon("plane") : String(number)),
    " ",
    html("span", {}, abbreviation),
  ];

  if (here) label.push("you are here");
  else if (connections) label.push(connected ? "connected" : "not connected");
  if (odds) {
    const { dogs, jarnaby } = odds[number - 1];
    label.push(`${percent(dogs)} dogs`, `${percent(jarnaby)} ${villain}`);
    parts.push(html("i", { class: "odds" }, chance("barking", "paw", dogs), chance("music", "note", jarnaby)));
  } else if (note) {
    label.push(noteText(note));
    parts.push(stamp("barking", note.barking, note.dogsRan), stamp("music", note.music, note.jarnabyRan));
  }
  for (const who of /** @type {const} */ (["dogs", "jarnaby"]).filter((who) => cast?.[who] === number)) {
    label.push(`held ${who === "dogs" ? "the dogs" : villain}`);
    parts.push(character(who));
  }
  redraw(marker, ...parts);
  marker.setAttribute("aria-label", label.join(", "));
  marker.toggleAttribute("disabled", Boolean(cast));
  marker.classList.toggle("here", here);
  marker.classList.toggle("far", connected === false && !here);
}

/** A badge, not part of the label: the marker's name gives it in words. @param {string} clue @param {string} picture @param {number} value */
function chance(clue, picture, value) {
  return value > 0 ? html("i", { class: clue, "data-chance": percent(value) }, icon(picture)) : "";
}
