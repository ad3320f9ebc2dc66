// What the teacher should look at, by kind.
import { find, html, showIf } from "../../common/www/dom.js";

/** @import { ClassReport, ConcernKind } from "../../pkg/submissions.js" */

/** The most pressing come first. @type {Record<ConcernKind, string>} */
const HEADINGS = {
  "same-moves": "The same moves under two names",
  attempts: "More than one attempt",
  "other-settings": "Other settings",
  "not-kept": "Hunts without their moves",
  unfinished: "Unfinished",
  repeated: "Repeated codes",
};
/** A longer list starts folded. */
const MOST_SHOWN = 5;

/** @param {HTMLElement} section @param {ClassReport} report */
export function drawConcerns(section, { students, unreadable }) {
  const damaged = unreadable.map(({ name, place, text }) => line(name ? `${name} (${place})` : `In ${place}`, text));
  const others = Object.entries(HEADINGS).map(([kind, heading]) => {
    const lines = students.flatMap(({ name, concerns }) =>
      concerns.filter((concern) => concern.kind === kind).map(({ text }) => line(name, text)),
    );
    return group(heading, lines);
  });
  const groups = [group("Codes that can't be marked", damaged), ...others].flat();
  showIf(section, groups.length);
  find(section, "div").replaceChildren(...groups);
}

/** @param {string} whose @param {string} text */
const line = (whose, text) => html("li", {}, html("bdi", {}, whose), `: ${text}`);

/** @param {string} heading @param {HTMLElement[]} lines */
function group(heading, lines) {
  if (lines.length === 0) return [];
  const summary = html("summary", {}, `${heading} (${lines.length})`);
  return [html("details", lines.length <= MOST_SHOWN ? { open: "" } : {}, summary, html("ul", {}, ...lines))];
}
