// Says what stopped a bot, and where in its code.
import { find, html, showIf } from "../../common/www/dom.js";
import { adviceOn, adviceOnWaiting } from "./advice.js";
import { LANGUAGES } from "./kits.js";

/** @import { Ending } from "./runner.js" */

/** The line to blame, if there is one. An input that ends early, after a fault, raises errors that are not the cause. @param {Ending} ending */
export function lineOf({ report, exit, hasTimedOut }) {
  const cause = report?.fault?.cause ?? "exited";
  return hasTimedOut || cause === "exited" || cause === "flooded" ? (exit?.error?.line ?? undefined) : undefined;
}

/**
 * Returns its first sentence, if anything went wrong.
 * @param {Ending} ending @param {import("./kits.js").Language} language
 * @param {{ goTo: (line: number) => void, watch: (clip: import("./report.js").Clip) => void }} actions
 * @param {number} [alone] The hunt's own number, if it was run by itself.
 */
export function drawTrouble(ending, language, { goTo, watch }, alone) {
  const box = find(document, "#trouble");
  const line = lineOf(ending);
  const fault = ending.report?.fault;
  const [heading, ...paragraphs] = explained(ending, language).flatMap((text) => text ?? []);
  // As a terminal would show them: its last words, and then the traceback.
  const trace = fault?.cause === "exited" && [ending.printed?.[fault.hunt]?.at(-1), ending.exit?.error?.trace].join("");
  const buttons = [
    line && button(`Go to line ${line}`, () => goTo(line)),
    fault &&
      (fault.turn > 1 || ending.printed?.[fault.hunt]?.length) &&
      button("Watch that hunt", () => watch({ ...fault, step: Infinity })),
  ];
  showIf(box, heading);
  box.replaceChildren(
    html("h2", {}, `${line ? `Line ${line}: ` : ""}${heading}`),
    ...paragraphs.map((text) => paragraph(alone ? text.replace(/(?<=hunt )1\b/i, String(alone)) : text)),
    ...(trace ? [html("pre", { tabindex: 0 }, trace)] : []),
    html("div", { class: "buttons" }, ...buttons.flatMap((one) => one || [])),
  );
  return heading ? find(box, "h2").textContent : undefined;
}

/** A heading, and paragraphs. @param {Ending} ending @param {import("./kits.js").Language} language */
function explained(ending, language) {
  const { debug } = LANGUAGES[language];
  const { report, exit, cut } = ending;
  const { fault, warning } = report ?? {};
  if (cut === "stuck")
    return [
      "Your bot is stuck",
      "It gave no answer, and could not be interrupted, so it was stopped. Look for a loop that never ends.",
    ];
  if (!fault) return warning ? ["Your bot flies for ever", warning] : [];
  const place = `It happened in hunt ${fault.hunt}, turn ${fault.turn}.`;
  if (ending.hasTimedOut && fault.cause === "hung")
    return [
      "Your bot never answered",
      `It was still running when its time was up. Is there a loop that never ends? ${place}`,
    ];
  if (fault.cause === "exited" && exit?.error) {
    const isFull = /^MemoryError|out of memory/.test(exit.error.text);
    return [
      exit.error.text,
      isFull ? `Your bot used more than its 512 MB of memory. ${place}` : place,
      adviceOn(exit.error.text, language),
    ];
  }
  if (fault.cause === "hung") return ["Your bot never answered", fault.message, adviceOnWaiting(fault, language)];
  if (fault.cause === "over-limit") return ["Your bot is too slow", fault.message];
  if (!["junk", "out-of-turn", "flooded"].includes(fault.cause)) return ["Your bot stopped early", fault.message];
  const advice = `Whatever goes to standard output is taken for a move. To look inside your bot, use \`${debug}\`. You will see that beside each move, when you watch a hunt.`;
  return ["Your bot printed something that is not an answer", fault.message, advice];
}

/** @param {string} text */
const paragraph = (text) =>
  html("p", {}, ...text.split(/`(.+?)`/).map((part, index) => (index % 2 ? html("code", {}, part) : part)));

/** @param {string} label @param {() => void} act */
function button(label, act) {
  return Object.assign(html("button", { type: "button" }, label), { onclick: act });
}
