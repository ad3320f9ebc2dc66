// Made-up students, for the tests, the benchmark and the pictures. They play through the same engine as the page.
import { readFileSync } from "node:fs";
import { Game, initSync, Session, Setup } from "../pkg/find_your_dogs.js";

/** @import { Command } from "../pkg/find_your_dogs.js" */

initSync({ module: readFileSync("pkg/find_your_dogs_bg.wasm") });

/** @param {string} query */
const setupOf = (query) => new Setup([...new URLSearchParams(query)]);

/** An open session, and the activity's record as it last stored it. @param {string} query */
function open(query) {
  const session = new Session(setupOf(query), "plain", []);
  const activity = {
    session,
    record: "",
    /** @param {Command} command */
    send(command) {
      const { view, writes } = session.dispatch(command);
      activity.record = writes.findLast(([slot]) => slot === "games")?.[1][0] ?? activity.record;
      return view;
    },
  };
  activity.send({ open: [] });
  return activity;
}

/** Numbers from 0 up to 1, the same for each seed. @param {number} seed */
function diceOf(seed) {
  let state = (seed + 1) * 7919;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/**
 * The hand-in code for an activity of hunts. Each move is the coach's, or with the chance `slips` any other.
 * @param {string} name @param {string} query @param {{ seed?: number, slips?: number, hunts?: number, id?: string }} how
 */
export function handInHunts(name, query, { seed = 0, slips = 0, hunts = Infinity, id = "" } = {}) {
  const roll = diceOf(seed);
  // In place of the random seed that the page would deal.
  const activity = open(`seed=s${seed.toString(36).padStart(5, "0")}&${query}`);
  let view = activity.send("play");
  for (let played = 0; played < hunts && view.activity?.progress; played++) {
    // The coach is asked about a twin, so that the student's own hunt is not assisted.
    const { seed, rules } = activity.session.game().settings();
    const twin = new Game({ seed, rules });
    while (view.screen.name === "hunt") {
      const moves = twin.advice();
      const { action, state } = (roll() < slips ? moves[Math.floor(roll() * moves.length)] : moves[0]) ?? {};
      if (action) twin[action](state);
      view = activity.send(!action ? "quit" : action === "fly" ? { fly: state } : { call: state });
    }
    view = activity.send("playAgain");
  }
  return String(setupOf(query).handIn(activity.record, name, id));
}

/** The code for an activity of questions. @param {string} name @param {string} query @param {string[]} answers Such as "2,8" or "f4,c5". */
export function handInAnswers(name, query, answers) {
  const activity = open(query);
  for (const answer of answers) {
    for (const [, verb, digit] of answer.matchAll(/([fc]?)(\d)/g)) {
      const state = Number(digit);
      activity.send(!verb ? { pick: state } : verb === "f" ? { fly: state } : { call: state });
    }
    activity.send("check");
    activity.session.think(Infinity);
    activity.send("next");
  }
  return String(setupOf(query).handIn(activity.record, name, ""));
}

/** A chat in which each has posted three hunts. @param {number} size @param {(index: number) => string} nameOf */
export function chatLog(size, nameOf = (index) => `Student ${index + 1}`) {
  const query = "assignment=Week 3&preset=careful&hunts=3&coach=after";
  const post = (/** @type {number} */ seed) =>
    `[09:41] ${nameOf(seed)}: ${handInHunts(nameOf(seed), query, { seed, slips: (seed % 7) / 25 })}`;
  return Array.from({ length: size }, (_, seed) => post(seed)).join("\n");
}
