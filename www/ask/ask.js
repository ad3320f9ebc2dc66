// "Ask about this position": turns a move of the review into a question, as a link or a snippet.
import { copyFrom } from "../../common/www/clipboard.js";
import { button, fill, find, showIf } from "../../common/www/dom.js";
import fields from "../../common/www/fields.css";
import { asks, ask as own, share } from "../../text/en.json";
import look from "./ask.css";
import dialog from "./ask.html";
import { ASKS, positionOf, questionOn } from "./position.js";
import { SNIPPETS } from "./snippets.js";

/** @import { App } from "../app/app.js" */
/** @import { Feature } from "../app/features.js" */
/** @typedef {{ ask: number, form: number, question: URLSearchParams | string, isCopied?: boolean }} Asking A question is text if it can't be asked. */

const FORMS = /** @type {const} */ (["link", "iframe", "element"]);

export const sentences = { ...own, ...asks, ...share };
export const markup = { ".game": dialog };
export const styles = [fields, look];

/** @type {Feature["commands"]} */
export const commands = {
  async open(app) {
    await choose(app, 0, 0);
    app.cancelChoice({ dialog: "ask" });
  },
  kind: (app, ask) => choose(app, ask, app.state.asking?.form ?? 0),
  form: (app, form) => choose(app, app.state.asking?.ask ?? 0, form),
  async copy(app) {
    const isCopied = await copyFrom(/** @type {HTMLTextAreaElement} */ (find(app.root, ".ask textarea")));
    app.update({ asking: app.state.asking && { ...app.state.asking, isCopied } });
    app.announce(app.state.words.say(isCopied ? "share.copied" : "share.selected"));
  },
};

/** @param {App} app @param {number} ask @param {number} form */
async function choose(app, ask, form) {
  const question = await questionOn(app, positionOf(app), ASKS[ask]);
  app.update({ asking: { ask, form, question } });
  if (typeof question === "string") app.announce(question);
}

/** @type {Feature["render"]} */
export const render = (root, { asking, words: { say }, settings }) => {
  if (!asking) return;
  const [box, { question, isCopied }] = [find(root, ".ask"), asking];
  // The single file has no neighbours, and so no element.js.
  const forms = root.host.querySelector("[slot]") ? FORMS : FORMS.slice(0, -1);
  drawOptions(
    find(box, ".asks"),
    "ask.kind",
    asking.ask,
    ASKS.map((ask) => say(`ask.${ask}`, { villain: settings.names.villain })),
  );
  drawOptions(
    find(box, ".forms"),
    "ask.form",
    asking.form,
    forms.map((form) => say(`ask.as-${form}`)),
  );
  fill(find(box, ".fault"), ...(typeof question === "string" ? [question] : []));
  for (const part of [".forms", "textarea", "a", ".primary"]) showIf(find(box, part), typeof question !== "string");
  if (typeof question === "string") return;
  const page = location.href.replace(/[?#].*/, "");
  fill(find(box, "textarea"), SNIPPETS[FORMS[asking.form]](question, page));
  find(box, "a").setAttribute("href", SNIPPETS.link(question, page));
  fill(find(box, ".primary"), say(isCopied === undefined ? "ask.copy" : isCopied ? "ask.copied" : "share.selected"));
};

/** The buttons stay, so that one keeps the focus as it is chosen. @param {HTMLElement} group @param {string} command @param {number} chosen @param {string[]} labels */
function drawOptions(group, command, chosen, labels) {
  labels.forEach((label, index) => {
    const option = group.children[index] ?? group.appendChild(button(command, { "data-step": index }));
    fill(option, label);
    option.setAttribute("aria-pressed", String(index === chosen));
  });
}
