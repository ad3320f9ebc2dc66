// Keeps an activity in a learning platform, and nowhere else: lab computers are shared.

/** @import { Activity } from "../extras/activity.js" */
/** @import { Keeper } from "../surroundings.js" */
/** @import { Platform } from "./platform.js" */

const NOTES = {
  absent: "No course was found, so nothing is recorded. Open this from your course.",
  refused: "Your course didn't answer, so nothing is recorded. Open this from your course again.",
  visiting: "This is a preview or a review, so nothing is recorded.",
  unreadable: "Nothing is recorded until the old progress is discarded. Reopen this to choose.",
  saved: "Each move is saved.",
  failed: "Your course didn't save your last move. Check your connection.",
};

/** Some platforms answer with a boolean. @param {unknown} answer */
const succeeded = (answer) => String(answer) === "true";

/** @implements {Keeper} */
export class Gradebook {
  isFinal = /** @type {const} */ (true);
  /** Missing where there is none, and after finishing. @type {Platform | undefined} */
  #platform;
  #tell;
  #began = performance.now();
  #mode = "";
  /** Progress that the game has not taken up, and that must not be overwritten. */
  #unclaimed = "";
  /** What the platform has yet to accept. @type {Record<string, string>} */
  #pending = {};

  /** @param {Platform | undefined} platform @param {(note: string, isTrouble: boolean) => void} tell */
  constructor(platform, tell) {
    this.#tell = tell;
    if (!platform || !succeeded(platform.LMSInitialize(""))) {
      tell(platform ? NOTES.refused : NOTES.absent, true);
      return;
    }
    this.#platform = platform;
    this.#mode = this.#read("core.lesson_mode");
    // A preview of the hunt in progress would give away its ending.
    if (this.#mode !== "browse") this.#unclaimed = this.#read("suspend_data");
    // At once, because Moodle takes an untouched status for completed.
    const untouched = ["", "not attempted", "browsed"].includes(this.#read("core.lesson_status"));
    this.#write({ "core.exit": "suspend", ...(untouched && { "core.lesson_status": "incomplete" }) });
  }

  get isOpen() {
    return Boolean(this.#platform);
  }

  latest() {
    return this.#unclaimed || undefined;
  }

  hold() {
    this.#unclaimed = "";
  }

  discard() {
    this.hold();
    this.#write({ suspend_data: "" });
  }

  /** @param {string} stored @param {boolean} _isOver @param {boolean} _lasts @param {Activity} [activity] */
  keep(stored, _isOver, _lasts, activity) {
    if (this.#unclaimed) this.#tell(NOTES.unreadable, true);
    else this.#write({ suspend_data: stored, ...(activity && this.#grade(activity)) });
  }

  /** Returns what to tell the player. */
  finish() {
    const saved = this.#write({});
    const finished = succeeded(this.#platform?.LMSFinish(""));
    this.#platform = undefined;
    if (this.#isVisiting || this.#unclaimed) return "Nothing was recorded.";
    return saved && finished ? "Your progress is saved." : "Your course may not have saved your last moves.";
  }

  get #isVisiting() {
    return this.#mode === "browse" || this.#mode === "review";
  }

  /** Never lowers a score, and never says that anyone failed. @param {Activity} activity */
  #grade({ score, isDone }) {
    const earlier = Number.parseFloat(this.#read("core.score.raw"));
    const isHigher = score !== undefined && !(score <= earlier) && this.#read("core.credit") !== "no-credit";
    const completes = isDone && !["completed", "passed"].includes(this.#read("core.lesson_status"));
    return {
      ...(isHigher && { "core.score.min": "0", "core.score.max": "100", "core.score.raw": String(score) }),
      ...(completes && { "core.lesson_status": "completed" }),
    };
  }

  /** @param {string} name */
  #read(name) {
    return String(this.#platform?.LMSGetValue(`cmi.${name}`) ?? "");
  }

  /** Commits at once, and returns whether that worked. @param {Record<string, string>} values */
  #write(values) {
    const platform = this.#platform;
    if (!platform) return false;
    if (this.#isVisiting) {
      this.#tell(NOTES.visiting, true);
      return false;
    }
    const all = { ...this.#pending, ...values, "core.session_time": duration(performance.now() - this.#began) };
    const refused = Object.entries(all).filter(
      ([name, value]) => !succeeded(platform.LMSSetValue(`cmi.${name}`, value)),
    );
    this.#pending = Object.fromEntries(refused);
    const saved = succeeded(platform.LMSCommit("")) && refused.length === 0;
    this.#tell(saved ? NOTES.saved : NOTES.failed, !saved);
    return saved;
  }
}

/** As HH:MM:SS. @param {number} milliseconds */
function duration(milliseconds) {
  const seconds = milliseconds / 1000;
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}
