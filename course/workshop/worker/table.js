// A bot's standard input and output, joined to the referee. It also watches the clock, and keeps what the bot prints.
import { Referee } from "../../../pkg/referee.js";
import { Printed } from "./printed.js";

/** @import { Goal, Report } from "../../../pkg/referee.js" */
/** @typedef {{ report: Report, goals: Goal[], printed: Record<number, string[]>, hasTimedOut: boolean }} Standing */

/** Between two reports to the page. */
const REPORT_MS = 100;
/** A bot that reads this often after its input has ended is catching every error, and would never stop. */
const MOST_EMPTY_READS = 50;

export class Table {
  #referee;
  #tell;
  #giveUp;
  #emptyReads = 0;
  #printed = new Printed();
  #deadline = 0;
  #runDeadline;
  #skipped = 0;
  #toldAt = 0;
  #hasTimedOut = false;

  /** @param {import("./serve.js").Job} job @param {(standing: Standing) => void} tell @param {() => void} giveUp */
  constructor({ deal, games }, tell, giveUp) {
    this.#referee = new Referee(deal, games);
    this.#tell = tell;
    this.#giveUp = giveUp;
    this.#runDeadline = this.#now + this.#referee.timeForRun;
    this.#startClock();
  }

  /** All the input that is waiting, or nothing at its end. */
  read() {
    const text = this.mustStop() ? undefined : this.#referee.read();
    if (text) this.#startClock();
    else if (++this.#emptyReads === MOST_EMPTY_READS) this.#giveUp();
    return text;
  }

  get canRead() {
    return this.#referee.canRead;
  }

  /** So that what the bot prints is shown beside the right turn. */
  tookLine() {
    this.#referee.tookLine();
  }

  /** Counts that time as spent. @param {number} ms */
  skip(ms) {
    this.#skipped += ms;
    // Before an answer that is too late can be written.
    this.mustStop();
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
    if (this.#referee.hasFailed) return true;
    if (this.#now < Math.min(this.#deadline, this.#runDeadline)) return false;
    this.#hasTimedOut = true;
    if (this.#deadline < this.#runDeadline) this.#referee.timedOut();
    else this.#referee.ranTooLong();
    return true;
  }

  /** @param {number} status */
  close(status) {
    this.#referee.exited(`exit status: ${status}`);
    return this.#standing();
  }

  get #now() {
    return performance.now() + this.#skipped;
  }

  #startClock() {
    const now = performance.now();
    this.#deadline = this.#now + this.#referee.timeAllowed;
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
