// Tells the platform how each hunt or question went, once, and leaves the hand-in code where its reports show it.

/** @import { ActivityProgress, MarkedItem, Setup } from "../../www/app/engine.js" */
/** @import { Gradebook } from "./gradebook.js" */

/** SCORM 1.2's limits, in characters. */
const LONGEST = { response: 255, comments: 4096 };
/** Begins each later piece of a long code. The class page joins them by it. */
const CONTINUED = "more-";
/** Values to set before a retry, so that the platform sees the real ones as a change. @type {Record<string, string>} */
const STAND_INS = { id: "unsaved", type: "likert", result: "unanticipated", student_response: "" };

/** A platform may refuse these, and still keep the student's work. @param {string} name */
export const isOptional = (name) => /^(interactions|comments)/.test(name);

/** Another value for an interaction's element. @param {string} name */
export const standInFor = (name) => STAND_INS[name.replace(/^interactions\.\d+\./, "")];

export class Interactions {
  #setup;
  #gradebook;
  /** How many hunts or questions the platform has been told of. Each is sent along with the first record that holds it. */
  #told;
  /** The platform's list may have earlier attempts in it, or may begin again at each launch. */
  #next;

  /** @param {Setup} setup @param {Gradebook} gradebook @param {number} done How many the resumed record holds. */
  constructor(setup, gradebook, done) {
    this.#setup = setup;
    this.#gradebook = gradebook;
    // The first release sent none.
    this.#told = gradebook.lines()[0]?.startsWith("fyda1") ? 0 : done;
    this.#next = Number.isNaN(gradebook.interactionCount) ? this.#told : gradebook.interactionCount;
  }

  /** The values to write with this record. @param {string} record @param {ActivityProgress} activity */
  news(record, { scores, toGo }) {
    /** @type {Record<string, string>} */
    const values = {};
    if (scores.length <= this.#told) return values;
    const items = this.#setup.items(record);
    const add = (/** @type {Record<string, string>} */ parts) => {
      for (const [part, value] of Object.entries(parts)) values[`interactions.${this.#next}.${part}`] = value;
      this.#next++;
    };
    for (; this.#told < scores.length; this.#told++)
      add(partsOf(items[this.#told], this.#told + 1, scores[this.#told]));
    const { studentName, studentId } = this.#gradebook;
    const code = (toGo === 0 && this.#setup.handIn(record, studentName, studentId)) || "";
    // Moodle exports the whole class's interactions in one file, but shows comments only one student at a time.
    piecesOf(code).forEach((piece, index) => {
      add({ id: `hand-in-${index + 1}`, type: "fill-in", student_response: piece, result: "neutral" });
    });
    return code && code.length <= LONGEST.comments ? { ...values, comments: code } : values;
  }
}

/** Each fits a response. @param {string} code */
function piecesOf(code) {
  const pieces = code.match(new RegExp(`.{1,${LONGEST.response - CONTINUED.length}}`, "g")) ?? [];
  return pieces.map((piece, index) => (index > 0 ? CONTINUED + piece : piece));
}

/** @param {MarkedItem} item @param {number} number @param {number | null} score As it was given. */
function partsOf({ outcome, answer, assisted, mistakes }, number, score) {
  const counted = mistakes.map(({ mistake, count }) => (count > 1 ? `${mistake} x${count}` : mistake));
  const story = [answer ?? outcome, assisted && "assisted", ...counted];
  return {
    id: `${answer === null ? "hunt" : "question"}-${number}`,
    type: "fill-in",
    student_response: story.filter(Boolean).join("; ").slice(0, LONGEST.response),
    result: answer === null ? String(score ?? "neutral") : outcome === "right" ? "correct" : "wrong",
  };
}
