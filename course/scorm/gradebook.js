// Keeps an activity in a learning platform, and nowhere else: lab computers are shared.

/** @import { ActivityProgress } from "../../www/app/engine.js" */
/** @import { Store } from "../../www/app/storage.js" */
/** @import { Platform } from "./platform.js" */
/** @typedef {"saved" | "failed" | "absent" | "refused" | "visiting" | "unreadable"} Note */

/** Some platforms answer with a boolean. @param {unknown} answer */
const succeeded = (answer) => String(answer) === "true";

/** @implements {Store} */
export class Gradebook {
  isGraded = /** @type {const} */ (true);
  /** Missing where there is none, and after finishing. @type {Platform | undefined} */
  #platform;
  #tell;
  #began = performance.now();
  #mode = "";
  /** Progress that the game has not taken up, and that must not be overwritten. */
  #unclaimed = "";
  /** What the platform has yet to accept. @type {Record<string, string>} */
  #pending = {};

  /** @param {Platform | undefined} platform @param {(note: Note) => void} tell */
  constructor(platform, tell) {
    this.#tell = tell;
    if (!platform || !succeeded(platform.LMSInitialize(""))) {
      tell(platform ? "refused" : "absent");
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

  /** @param {string} stored @param {boolean} _isOver @param {boolean} _lasts @param {ActivityProgress | null} activity */
  keep(stored, _isOver, _lasts, activity) {
    if (this.#unclaimed) this.#tell("unreadable");
    else this.#write({ suspend_data: stored, ...(activity && this.#grade(activity)) });
  }

  /** Returns what became of the student's work. */
  finish() {
    const saved = this.#write({});
    const finished = succeeded(this.#platform?.LMSFinish(""));
    this.#platform = undefined;
    if (this.#isVisiting || this.#unclaimed) return "unrecorded";
    return saved && finished ? "saved" : "unsure";
  }

  get #isVisiting() {
    return this.#mode === "browse" || this.#mode === "review";
  }

  /** Never lowers a score, and never says that anyone failed. @param {ActivityProgress} activity */
  #grade({ score, toGo }) {
    const earlier = Number.parseFloat(this.#read("core.score.raw"));
    const isHigher = score !== null && !(score <= earlier) && this.#read("core.credit") !== "no-credit";
    const completes = toGo === 0 && !["completed", "passed"].includes(this.#read("core.lesson_status"));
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
      this.#tell("visiting");
      return false;
    }
    const all = { ...this.#pending, ...values, "core.session_time": duration(performance.now() - this.#began) };
    const refused = Object.entries(all).filter(
      ([name, value]) => !succeeded(platform.LMSSetValue(`cmi.${name}`, value)),
    );
    this.#pending = Object.fromEntries(refused);
    const saved = succeeded(platform.LMSCommit("")) && refused.length === 0;
    this.#tell(saved ? "saved" : "failed");
    return saved;
  }
}

/** As HH:MM:SS. @param {number} milliseconds */
function duration(milliseconds) {
  const seconds = milliseconds / 1000;
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}
