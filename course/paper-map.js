// The map in lines that a photocopier keeps. It is markup, so that the lessons can be built without a browser.
import { arcPath } from "../www/map/arcs.js";
import { HEIGHT, STATES, WIDTH } from "../www/map/geography.js";
import { arcBetween } from "../www/map/positions.js";

/** @param {number[][]} routes @param {{ location?: number | null, answer?: number[] }} marks Where the player is, and the states to pick out. */
export function paperMap(routes, { location, answer = [] } = {}) {
  const land = STATES.map(({ outline }) => outline).join("");
  /** @param {number[][]} some */
  const arcs = (some) => some.map(([from, to]) => arcPath(arcBetween(from, to))).join("");
  const own = routes.filter((ends) => ends.includes(Number(location)));
  const markers = STATES.map(
    ({ number, at, abbreviation }) =>
      `<g class="${number === location ? "here" : answer.includes(number) ? "answer" : ""}" transform="translate(${at})"><circle r="37"/><text y="9">${abbreviation}</text></g>`,
  );
  const lines = `<path class="land" d="${land}"/><path class="routes" d="${arcs(routes)}"/><path class="routes own" d="${arcs(own)}"/>`;
  return `<svg class="chart" translate="no" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="The map and its routes">${lines}${markers.join("")}</svg>`;
}
