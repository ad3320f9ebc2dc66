// Tells the platform how each hunt or question went, once, and leaves the hand-in code where its reports show it.
import { insistently } from "../../common/www/patience.js";
import { setupOf } from "../../www/app/storage.js";

/** @import { ActivityProgress, MarkedItem } from "../../www/app/engine.js" */
/** @import { Gradebook } from "./gradebook.js" */

/** SCORM 1.2's limits, in characters. */
const LONGEST = { response: 255, comments: 4096 };
/** Valid values that are never the real ones. @type {Record<string, string>} */
const STAND_INS = { id: "unsaved", type: "likert", result: "unanticipated", student_response: "" };

/** A platform may refuse these, and still keep the student's work. @param {string} name */
export const isOptional = (name) => /^(interactions|comments)/.test(name);

/** Another value for an interaction's element. @param {string} name */
export const standInFor = (name) => STAND_INS[name.replace(/^interactions\.\d+\./, "")];

export class Interactions {
  #element;
  #name;
  /** How many hunts or questions the platform has been told of. They travel with the record that holds them. */
  #told;
  /** The platform's list may have earlier attempts in it, or may begin again at each launch. */
  #next;

  /** @param {Element} element @param {Gradebook} gradebook @param {number} done How many the resumed record holds. */
  constructor(element, gradebook, done) {
    this.#element = element;
    this.#name = gradebook.studentName;
    // The first release sent none.
    this.#told = gradebook.lines()[0]?.startsWith("fyda1") ? 0 : done;
    this.#next = Number.isNaN(gradebook.interactionCount) ? this.#told : gradebook.interactionCount;
  }

  /** The values to write with this record. @param {string} record @param {ActivityProgress} activity */
  news(record, { results, toGo }) {
    /** @type {Record<string, string>} */
    const values = {};
    if (results.length <= this.#told) return values;
    const setup = setupOf(this.#element);
    const items = insistently(() => setup.items(record));
    for (; this.#told < results.length; this.#told++, this.#next++) {
      const parts = partsOf(items[this.#told], this.#told + 1, results[this.#told].score);
      for (const [part, value] of Object.entries(parts)) values[`interactions.${this.#next}.${part}`] = value;
    }
    const code = toGo === 0 && this.#code(record);
    return code && code.length <= LONGEST.comments ? { ...values, comments: code } : values;
  }

  /** There is none without a name. @param {string} record */
  #code(record) {
    try {
      return setupOf(this.#element).handIn(record, this.#name);
    } catch {
      return undefined;
    }
  }
}

/** @param {MarkedItem} item @param {number} number @param {number | null} score As it was given. */
function partsOf({ outcome, answer, assisted, mistakes }, number, score) {
  const names = mistakes.map(({ mistake }) => mistake);
  const counted = [...new Set(names)].map((name) => {
    const count = names.filter((other) => other === name).length;
    return count > 1 ? `${name} x${count}` : name;
  });
  const story = [answer ?? outcome, assisted && "assisted", ...counted];
  return {
    id: `${answer === null ? "hunt" : "question"}-${number}`,
    type: "fill-in",
    student_response: story.filter(Boolean).join("; ").slice(0, LONGEST.response),
    result: answer === null ? String(score ?? "neutral") : outcome === "right" ? "correct" : "wrong",
  };
}
