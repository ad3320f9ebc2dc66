// Timers. Nothing really waits for one, but its time counts against the bot's limits.
import { host } from "./host.js";

/** @typedef {(...values: unknown[]) => void} Callback */
/** @typedef {{ due: number, run: () => void, every?: number, isKept: boolean }} Timer */

/** Soonest first. @type {Timer[]} */
let timers = [];
let now = 0;

/** @param {Timer} timer */
function schedule(timer) {
  timers = [...timers, timer].sort((one, other) => one.due - other.due);
}

/** @param {Callback} run @param {number} delay @param {unknown[]} values @param {number} [every] */
function start(run, delay, values, every) {
  const unref = () => Object.assign(timer, { isKept: false });
  /** @type {Timer & { unref: () => Timer }} */
  const timer = { due: now + delay, run: () => run(...values), every, isKept: true, unref };
  schedule(timer);
  return timer;
}

/** @param {unknown} timer */
function clear(timer) {
  timers = timers.filter((other) => other !== timer);
}

/** @param {unknown} delay */
const inMs = (delay) => Math.max(Number(delay) || 0, 1);

/** @type {Record<string, (first: any, ...others: unknown[]) => unknown>} */
export const timerFunctions = {
  setTimeout: (run, delay, ...values) => start(run, inMs(delay), values),
  setInterval: (run, delay, ...values) => start(run, inMs(delay), values, inMs(delay)),
  setImmediate: (run, ...values) => start(run, 0, values),
  clearTimeout: clear,
  clearInterval: clear,
  clearImmediate: clear,
};

/** Whether any keeps the program from ending. */
export const hasTimers = () => timers.some((timer) => timer.isKept);

export function runNextTimer() {
  const timer = timers.shift();
  if (!timer) return;
  host.skip(timer.due - now);
  now = timer.due;
  if (timer.every) schedule(Object.assign(timer, { due: now + timer.every }));
  timer.run();
}
