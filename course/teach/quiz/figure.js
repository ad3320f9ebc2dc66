// A question's map, clues and answer, as the editor and the printed sheets show them.
import { html } from "../../../common/www/dom.js";
import { spokenClues } from "../../../www/course/spoken.js";
import { paperMap } from "../../paper-map.js";

/** @import { Words } from "../../../www/app/words.js" */
/** @import { Askable } from "./describe.js" */

/** @param {Askable} question @param {boolean} hasAnswer */
export function mapOf({ view, key }, hasAnswer) {
  const answer = hasAnswer ? [...key.states, ...key.moves.map(({ state }) => state)] : [];
  return Object.assign(html("div", { class: "map" }), {
    innerHTML: paperMap(view.rules.routes, { location: view.map.location, answer }),
  });
}

/** Numbered by their moves, as the reasons cite them. @param {Askable} question @param {Words} words */
export function cluesOf({ screen }, words) {
  /** @param {Askable["screen"]["log"][number]} one */
  function line(one) {
    // "No barking, music" could be read as neither, so what was heard comes first.
    const clues = one.heard?.music && !one.heard.barking ? screen.clues.toReversed() : screen.clues;
    return html(
      "li",
      { value: one.moves },
      words.join([words.format(one.text), spokenClues(one, { ...screen, clues }, words)]),
    );
  }
  return html("ol", { class: "clues" }, ...screen.log.map(line));
}

/** The right answer, and its reasons. @param {Askable} question @param {Words} words */
export function keyOf({ key: { states, moves, proof, reasons } }, { say, list, code, format }) {
  /** @param {(typeof moves)[number]} move */
  const brief = ({ action, state }) => say(`move.${action}`, { state: code(state) });
  const answer =
    states.length > 0
      ? list(states.map(code), { type: "conjunction" })
      : list(moves.map(brief), { type: "disjunction" });
  const lines = proof.length > 1 ? [say("paper.proof", { moves: proof.map(brief).join(" › ") })] : reasons.map(format);
  return {
    answer: html("p", { class: "right-answer" }, say(proof.length > 0 ? "paper.begin" : "paper.answer", { answer })),
    reasons: html("ul", { class: "reasons" }, ...lines.map((text) => html("li", {}, text))),
  };
}
