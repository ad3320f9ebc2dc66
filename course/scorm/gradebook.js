// Keeps an activity in a learning platform, and nowhere else: lab computers are shared.
import { isOptional, standInFor } from "./interactions.js";
import { succeeded } from "./platform.js";

/** @import { ActivityProgress, Setup } from "../../www/app/engine.js" */
/** @import { Interactions } from "./interactions.js" */
/** @import { Platform } from "./platform.js" */

const RETRY_MS = 5000;
/** All that a hand-in code holds. */
const LONGEST_ID = 60;
/** A platform gives a window a copy of the record. After this long, another computer may hold a newer one. */
const LONGEST_MS = { idle: 20 * 60_000, hidden: 5 * 60_000 };

export class Gradebook {
  isOpen = true;
  #platform;
  #began = performance.now();
  /** Missing until the game begins. @type {((isSaved: boolean) => void) | undefined} */
  #tell;
  /** What the platform's server is known to hold. @type {Record<string, string>} */
  #held;
  /** What it has yet to take. @type {Record<string, string>} */
  #pending = {};
  #hasFailed = false;
  #retry = 0;
  /** By the calendar, which goes on while a computer sleeps. */
  #staleAt = Date.now() + LONGEST_MS.idle;
  /** Hears that this window has stopped writing, because its copy of the record may be old. */
  onStale = () => {};

  /** @param {Platform} platform One that has been initialised. */
  constructor(platform) {
    this.#platform = platform;
    const names = ["suspend_data", "core.score.raw", "core.lesson_status"];
    this.#held = Object.fromEntries(names.map((name) => [name, this.#read(name)]));
    /** Names the assignment that the record was made for. */
    this.title = this.#read("core.lesson_location");
    /** The platform has it as "Family, Given". */
    this.studentName = this.#read("core.student_name").split(",").reverse().join(" ").trim();
    this.studentId = this.#read("core.student_id").slice(0, LONGEST_ID);
    this.interactionCount = Number.parseInt(this.#read("interactions._count"), 10);
    const mode = this.#read("core.lesson_mode");
    this.isVisiting = mode === "browse" || mode === "review";

    // At once, because Moodle takes an untouched status for completed, even in a preview.
    const isUntouched = ["", "not attempted", "browsed"].includes(this.#held["core.lesson_status"]);
    if (mode === "browse" && isUntouched) this.#commit({ "core.lesson_status": "browsed" });
    this.#write({ "core.exit": "suspend", ...(isUntouched && { "core.lesson_status": "incomplete" }) });
    addEventListener("online", () => this.send());
    for (const type of ["pointerdown", "keydown", "visibilitychange"])
      addEventListener(type, () => this.#noteUse(), true);
    setInterval(() => this.#stopIfStale(), RETRY_MS);
  }

  lines() {
    const stored = this.#pending.suspend_data ?? this.#held.suspend_data;
    return stored ? [stored] : [];
  }

  clear() {
    this.#write({ suspend_data: "" });
  }

  /**
   * Returns the place for the activity's record. Each record goes to the platform with its grade.
   * @param {string} title @param {Setup} setup @param {Interactions} interactions @param {(isSaved: boolean) => void} tell
   * @returns {import("../../www/app/store.js").Place}
   */
  begin(title, setup, interactions, tell) {
    this.#tell = tell;
    this.#write(title === this.title ? {} : { "core.lesson_location": title });
    const write = (/** @type {string[]} */ lines) => {
      const record = lines.at(-1);
      const progress = record && setup.progress(record);
      if (progress)
        this.#write({ suspend_data: record, ...this.#grade(progress), ...interactions.news(record, progress) });
    };
    // The platform may have kept the record and lost the grade.
    write(this.lines());
    return { read: () => this.lines(), write };
  }

  /** Sends what is pending, and tries again until that works. Returns whether all is saved. */
  send() {
    this.#stopIfStale();
    if (!this.isOpen || this.isVisiting) return true;
    // Offline, Moodle answers that it has saved, and never sends those values again.
    const isSaved = !this.hasUnsaved || (navigator.onLine && this.#commitPending());
    clearTimeout(this.#retry);
    if (!isSaved) this.#retry = window.setTimeout(() => this.send(), RETRY_MS);
    this.#tell?.(isSaved);
    return isSaved;
  }

  /** Returns what became of the student's work, or nothing if this window has just proved stale. */
  finish() {
    const isSaved = this.send();
    if (!this.isOpen) return undefined;
    // With the time spent, and one last try at anything unsaved.
    if (!this.isVisiting) this.#commitPending();
    const isFinished = succeeded(this.#platform.LMSFinish(""));
    this.isOpen = false;
    if (this.isVisiting) return "unrecorded";
    return isSaved && isFinished ? "saved" : "unsure";
  }

  /** Writes nothing more, not even what is pending. */
  stop() {
    this.isOpen = false;
  }

  get hasUnsaved() {
    return Object.keys(this.#pending).length > 0;
  }

  #noteUse() {
    this.#stopIfStale();
    this.#staleAt = Date.now() + LONGEST_MS[document.hidden ? "hidden" : "idle"];
  }

  #stopIfStale() {
    if (!this.isOpen || this.isVisiting || Date.now() < this.#staleAt) return;
    this.stop();
    this.onStale();
  }

  /** Never lowers a score, and never says that anyone failed. @param {ActivityProgress} activity */
  #grade({ score, toGo }) {
    const earlier = Number.parseFloat(this.#pending["core.score.raw"] ?? this.#held["core.score.raw"]);
    const isHigher = score !== null && !(score <= earlier) && this.#read("core.credit") !== "no-credit";
    const completes = toGo === 0 && !["completed", "passed"].includes(this.#held["core.lesson_status"]);
    return {
      ...(isHigher && { "core.score.min": "0", "core.score.max": "100", "core.score.raw": String(score) }),
      ...(completes && { "core.lesson_status": "completed" }),
    };
  }

  /** @param {string} name */
  #read(name) {
    return String(this.#platform.LMSGetValue(`cmi.${name}`) ?? "");
  }

  /** @param {Record<string, string>} values */
  #write(values) {
    Object.assign(this.#pending, values);
    this.send();
  }

  #commitPending() {
    // Moodle sends a value only if it differs from the last that it tried. Going back to the server's makes it differ.
    if (this.#hasFailed) this.#commit(this.#stepBack());
    const { comments, ...values } = this.#pending;
    this.#hasFailed = !this.#commit({
      ...values,
      "core.session_time": duration(performance.now() - this.#began),
    });
    if (this.#hasFailed) return false;
    // A platform appends each write to its comments, so they are written once, when it is known to be answering.
    if (comments) this.#commit({ comments });
    this.#held = { ...this.#held, ...values };
    this.#pending = {};
    return true;
  }

  /** Another value for each that is pending: the server's own, or the nearest that a package may set. */
  #stepBack() {
    const { "core.lesson_status": status, comments: _, ...rest } = this.#pending;
    // The bounds of the score never change, and a platform may compare them as numbers, so only a blank differs.
    const isBound = (/** @type {string} */ name) => /min$|max$/.test(name);
    const earlier = Object.keys(rest).map((name) => [
      name,
      standInFor(name) ?? ((!isBound(name) && this.#held[name]) || ""),
    ]);
    return { ...Object.fromEntries(earlier), ...(status === "completed" && { "core.lesson_status": "incomplete" }) };
  }

  /** Returns whether the platform took them all. @param {Record<string, string>} values */
  #commit(values) {
    const answers = Object.entries(values).map(
      ([name, value]) => succeeded(this.#platform.LMSSetValue(`cmi.${name}`, value)) || isOptional(name),
    );
    return succeeded(this.#platform.LMSCommit("")) && answers.every(Boolean);
  }
}

/** As HH:MM:SS. @param {number} milliseconds */
function duration(milliseconds) {
  const seconds = milliseconds / 1000;
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}
