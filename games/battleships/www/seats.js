// The player's seats in matches. The tab keeps its own, for a reload, and the browser keeps all, for a closed tab.
import { readLines, writeLines } from "../../../common/www/storage.js";

/** @import { Area } from "../../../common/www/storage.js" */
/** `server` is as the player gave it, and empty for the site's own. */
/** @typedef {{ server: string, code: string, token: string, taken: number }} Seat */

const KEY = "battleships:seats-1";
/** By then a server has long forgotten the match. */
const A_DAY = 24 * 60 * 60 * 1000;

/** @param {Area} area @returns {Seat[]} */
export function seatsIn(area) {
  const seats = readLines(area, KEY).map((line) => {
    const [code, token, taken, ...server] = line.split(" ");
    return { code, token, taken: Number(taken), server: server.join(" ") };
  });
  return seats.filter(({ taken }) => Date.now() - taken < A_DAY);
}

/** @param {string} server @param {string} code @returns {Seat} */
export function newSeat(server, code) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return { server, code, token: bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""), taken: Date.now() };
}

/** @param {Seat} seat @param {Pick<Seat, "server" | "code">} other */
export const isSameMatch = (seat, other) => seat.code === other.code && seat.server === other.server;

/** @param {Seat} seat */
export function remember(seat) {
  store("sessionStorage", [seat]);
  store("localStorage", [...others("localStorage", seat), seat]);
}

/** @param {Seat} seat @param {Area[]} areas */
export function forget(seat, areas = ["sessionStorage", "localStorage"]) {
  for (const area of areas) store(area, others(area, seat));
}

/** @param {Area} area @param {Seat} seat */
function others(area, { token }) {
  return seatsIn(area).filter((other) => other.token !== token);
}

/** @param {Area} area @param {Seat[]} seats */
function store(area, seats) {
  const lines = seats.map(({ code, token, taken, server }) => `${code} ${token} ${taken} ${server}`);
  writeLines(area, KEY, lines);
}
