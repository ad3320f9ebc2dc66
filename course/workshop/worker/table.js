// A bot's standard input and output, joined to the referee. It also watches the clock, and keeps what the bot prints.
import { Referee } from "../../../pkg/referee.js";
import { Printed } from "./printed.js";

/** @import { Goal, Report } from "../../../pkg/referee.js" */
/** @typedef {{ report: Report, goals: Goal[], printed: Record<number, string[]>, hasTimedOut: boolean }} Standing */

/** Between two reports to the page. */
const REPORT_MS = 100;

export class Table {
  #referee;
  #tell;
  #printed = new Printed();
  #deadline = 0;
  #toldAt = 0;
  #hasTimedOut = false;

  /** @param {import("./serve.js").Job} job @param {(standing: Standing) => void} tell */
  constructor({ deal, games }, tell) {
    this.#referee = new Referee(deal, games);
    this.#tell = tell;
    this.#startClock();
  }

  /** The bot's next line, or nothing at the end of its input. */
  read() {
    const line = this.#referee.read();
    if (line) this.#startClock();
    return line;
  }

  /** @param {Uint8Array} bytes */
  write(bytes) {
    this.#referee.write(bytes);
  }

  /** To standard error. @param {string} text */
  print(text) {
    this.#printed.add(this.#referee.hunt, this.#referee.moves, text);
  }

  /** Whether the interpreter must interrupt the bot. */
  mustStop() {
    if (this.#referee.hasFailed || performance.now() < this.#deadline) return this.#referee.hasFailed;
    this.#hasTimedOut = true;
    this.#referee.timedOut();
    return true;
  }

  /** @param {number} status */
  close(status) {
    this.#referee.exited(`exit status: ${status}`);
    const standing = this.#standing();
    this.#referee.free();
    return standing;
  }

  #startClock() {
    const now = performance.now();
    this.#deadline = now + this.#referee.timeAllowed;
    if (now - this.#toldAt < REPORT_MS) return;
    this.#toldAt = now;
    this.#tell(this.#standing());
  }

  /** @returns {Standing} */
  #standing() {
    const report = this.#referee.report();
    const shown = [...report.mistakes.map(({ example }) => example), ...report.instructive, ...report.worst];
    const hunts = [1, ...shown.map(({ hunt }) => hunt), this.#referee.hunt];
    const goals = this.#referee.goals();
    const printed = this.#printed.keepOnly(hunts);
    return { report, goals, printed, hasTimedOut: this.#hasTimedOut };
  }
}
