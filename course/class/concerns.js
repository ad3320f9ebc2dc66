// What the teacher should look at, by kind.
import { find, showIf } from "../../common/www/dom.js";
import { group, line } from "./notices.js";

/** @import { ClassReport, ConcernKind, Overview } from "../../pkg/submissions.js" */

/** The most pressing come first. Whose work something is, is asked of the whole term. @type {Partial<Record<ConcernKind, string>>} */
const HEADINGS = {
  "same-moves": "The same moves from two students",
  attempts: "More than one attempt",
  "other-settings": "Other settings",
  "not-kept": "Hunts without their moves",
  unfinished: "Unfinished",
  repeated: "Repeated codes",
};

/** @param {HTMLElement} section @param {Overview} overview @param {ClassReport} [report] */
export function drawConcerns(section, { unreadable, skipped, otherNames, decisions }, report) {
  const others = Object.entries(HEADINGS).map(([kind, heading]) => {
    const notices = (report?.students ?? []).flatMap(({ student, id, concerns }) =>
      concerns
        .filter((concern) => concern.kind === kind)
        .map(({ text }) => ({ whose: id ? `${student} (${id})` : student, text })),
    );
    return group(heading, notices, line);
  });
  const groups = [
    group("Codes that can't be marked", unreadable, line),
    group("Files, rows and mails to check", skipped, line),
    group("Another name in the code", otherNames, line),
    ...others,
    group("Settled or removed", decisions, line, { isFolded: true }),
  ].flat();
  showIf(section, groups.length);
  find(section, "div").replaceChildren(...groups);
}
