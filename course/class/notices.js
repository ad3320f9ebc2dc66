// Lines that name something, say what of it, and offer what the teacher can do.
import { html } from "../../common/www/dom.js";

/** @import { ClassAction, ClassRecord } from "../../pkg/submissions.js" */

/** A longer list starts folded. */
const MOST_SHOWN = 5;

/** Asks the page to store a record. @param {Element} control @param {ClassRecord} record */
export function decide(control, record) {
  control.dispatchEvent(new CustomEvent("decide", { detail: record, bubbles: true }));
}

/** @param {ClassAction} action @param {string} whose Tells it from the same button on other lines. */
export function actionButton({ label, record, isMatch }, whose) {
  const button = html(
    "button",
    { type: "button", class: isMatch ? "match" : "quiet", "aria-label": `${label}: ${whose}` },
    label,
  );
  // The list closes up after a press, so the second of a double click would land on the next line's button.
  button.onclick = ({ detail }) => detail > 1 || decide(button, record);
  return button;
}

/** @param {{ whose: string, text: string, actions?: ClassAction[] }} notice @param {Node[]} more Controls that come first. */
export function line({ whose, text, actions = [] }, ...more) {
  const controls = [...more, ...actions.map((action) => actionButton(action, whose))];
  const words = html("span", {}, html("bdi", {}, whose), `: ${text}`);
  return html("li", {}, words, ...(controls.length > 0 ? [html("div", { class: "buttons" }, ...controls)] : []));
}

/**
 * A heading that unfolds to a list. Its lines are made when it is first opened, since there may be thousands.
 * @template T @param {string} heading @param {T[]} items @param {(item: T) => HTMLElement} lineOf
 */
export function group(heading, items, lineOf, { isFolded = items.length > MOST_SHOWN, count = items.length } = {}) {
  if (items.length === 0) return [];
  const list = html("ul");
  const details = html("details", { "data-heading": heading }, html("summary", {}, `${heading} (${count})`), list);
  const wasOpen = document.querySelector(`details[open][data-heading="${CSS.escape(heading)}"]`);
  const fill = () => list.hasChildNodes() || list.append(...items.map((item) => lineOf(item)));
  details.addEventListener("toggle", fill);
  if (details.toggleAttribute("open", Boolean(wasOpen) || !isFolded)) fill();
  return [details];
}
