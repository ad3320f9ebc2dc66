// A match against a friend, through a server. A connection that drops is made again.
import { forget, remember, seatsIn } from "./seats.js";
import { socketAddress } from "./server.js";
import { CONNECTION_LOST } from "./words.js";

/** @import { Rules, Ship, Side, View } from "./engine.js" */
/** @import { Situation } from "./computer.js" */
/** @import { Seat } from "./seats.js" */
/** @typedef {"awaited" | "here" | "away" | "left"} Presence */
/** @typedef {{ seat: Seat, opponent: Presence, rematch: Side | null, isConnected: boolean }} Match */
/** @typedef {{ type: "update", view: View, opponent: Presence, rematch: Side | null }} Update */
/** @typedef {Update | { type: "error", code: string, message: string } | { type: "tick" }} Notice */
/** @typedef {{ draw(situation: Situation): void, refuse(why: string): void, end(why: string, fault?: string): void }} Listener */

const PROTOCOL = 1;
const FINAL_ERRORS = ["version", "no-match", "taken", "full", "busy", "replaced", "expired"];
/** In ms. The server speaks at least every 15 s, and answers an order at once. */
const CONNECTING = 8000;
const SILENCE = 40_000;
const ANSWERING = 4000;
const RETRY = 1500;
/** They take a minute or more. */
const MOST_RETRIES = 40;
const MATCH_GONE = "The server no longer has this match. It has been restarted, or the match was left too long.";

export class Friend {
  #seat;
  #listener;
  #address;
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;
  /** @type {Update | undefined} */
  #latest;
  #isConnected = false;
  /** Also before a reload. */
  #hasHeldSeat;
  #retries = 0;
  /** The last order, until it is answered. @type {object | undefined} */
  #unanswered;

  /** @param {Seat} seat @param {Listener} listener @param {Rules} [rules] Given, it creates the match. */
  constructor(seat, listener, rules) {
    this.#seat = seat;
    this.#listener = listener;
    this.#hasHeldSeat = seatsIn("localStorage").some(({ token }) => token === seat.token);
    this.#address = socketAddress(seat.server, seat.code);
    this.#connect(rules ? { type: "create", rules } : { type: "join" });
  }

  /** @param {Ship[]} ships */
  place(ships) {
    this.#send({ type: "place", ships });
  }

  /** @param {string} at */
  fire(at) {
    this.#send({ type: "fire", at });
  }

  resign() {
    this.#send({ type: "resign" });
  }

  rematch() {
    this.#send({ type: "rematch" });
  }

  /** With no connection to say so, the seat is kept for later. */
  leave() {
    if (this.#isConnected) this.#send({ type: "leave" });
    forget(this.#seat, this.#isConnected ? undefined : ["sessionStorage"]);
    this.#hangUp();
  }

  /** @param {object} order */
  #send(order) {
    if (!this.#isConnected) throw new Error("The server can't be reached just now.");
    this.#socket?.send(JSON.stringify(order));
    this.#unanswered = order;
    this.#after(ANSWERING, () => this.#lost());
  }

  /** @param {object} greeting */
  #connect(greeting) {
    const socket = new WebSocket(this.#address);
    socket.onopen = () => socket.send(JSON.stringify({ ...greeting, protocol: PROTOCOL, token: this.#seat.token }));
    socket.onclose = () => this.#lost();
    socket.onmessage = ({ data }) => {
      try {
        this.#hear(JSON.parse(data));
      } catch {
        this.#end("That server doesn't speak Battleships as this page does.");
      }
    };
    this.#socket = socket;
    this.#after(CONNECTING, () => this.#lost());
  }

  /** @param {Notice} notice */
  #hear(notice) {
    const isAnswer = notice.type === "update" || notice.type === "error";
    if (isAnswer || !this.#unanswered) this.#after(SILENCE, () => this.#lost());
    if (notice.type === "update") {
      const isUnchanged = JSON.stringify(notice.view) === JSON.stringify(this.#latest?.view);
      const lostOrder = !this.#isConnected && isUnchanged && this.#unanswered;
      if (!this.#isConnected) remember({ ...this.#seat, taken: Date.now() });
      this.#latest = notice;
      this.#isConnected = true;
      this.#hasHeldSeat = true;
      this.#retries = 0;
      this.#unanswered = undefined;
      this.#report(notice);
      if (lostOrder) this.#send(lostOrder);
    } else if (notice.type === "error" && notice.code === "busy" && this.#latest) {
      // It still holds the seat.
      this.#lost();
    } else if (notice.type === "error" && FINAL_ERRORS.includes(notice.code)) {
      // The tab that has taken over still needs the browser's copy.
      if (notice.code !== "busy") forget(this.#seat, notice.code === "replaced" ? ["sessionStorage"] : undefined);
      this.#end(notice.code === "no-match" && this.#hasHeldSeat ? MATCH_GONE : notice.message, notice.code);
    } else if (notice.type === "error") {
      this.#unanswered = undefined;
      this.#listener.refuse(notice.message);
    }
  }

  #lost() {
    const { host } = new URL(this.#address);
    if (!this.#hasHeldSeat) {
      const remedy = "Start one with “battleships serve --site dist”, or enter another's address.";
      return this.#end(`No Battleships server answers at ${host}. ${remedy}`);
    }
    this.#hangUp();
    // A host in a terminal takes the server away on leaving, and there is nothing more to hear.
    if (this.#latest?.opponent === "left") return forget(this.#seat);
    // While the browser is offline, a failure says nothing about the server.
    if (navigator.onLine && ++this.#retries > MOST_RETRIES) {
      forget(this.#seat, ["sessionStorage"]);
      return this.#end(`The server at ${host} has stopped answering. If it comes back, rejoin from Play a friend.`);
    }
    if (this.#latest) this.#report(this.#latest);
    else this.#listener.refuse(CONNECTION_LOST);
    this.#after(RETRY, () => this.#connect({ type: "join" }));
  }

  /** @param {Update} update */
  #report({ view, opponent, rematch }) {
    const match = { seat: this.#seat, opponent, rematch, isConnected: this.#isConnected };
    this.#listener.draw({ view, match });
  }

  /** @param {string} why @param {string} [fault] */
  #end(why, fault) {
    this.#hangUp();
    this.#listener.end(why, fault);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#isConnected = false;
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
  }

  /** @param {number} delay @param {() => void} action */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(action, delay);
  }
}
