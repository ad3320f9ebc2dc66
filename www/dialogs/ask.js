// "Ask about this position": offers a move of the review as a question, in a link or a snippet.
import { button, fill, find, showIf } from "../../common/www/dom.js";
import { copy } from "./share.js";
import { SNIPPETS } from "./snippets.js";

/** @import { DialogNamed, PageState } from "../app/state.js" */

export const QUESTION_KINDS = /** @type {const} */ (["dogs", "jarnaby", "move", "sure-win"]);
const FORMS = /** @type {const} */ (["link", "iframe", "element"]);

/** @type {import("../app/commands.js").Commands} */
export const ASK_COMMANDS = {
  ask: (app, index) => app.send({ show: { ask: QUESTION_KINDS[index || 0] } }),
  snippet: (app, snippet) => app.update({ snippet, copied: undefined }),
  copy,
};

/** @param {Element} box @param {DialogNamed<"ask">} dialog @param {PageState} state */
export function drawAsk(box, { kind, question: { query, refusal } }, { view, words, snippet, copied, isOnSite }) {
  const { say } = words;
  const kinds = QUESTION_KINDS.map((one) => say(`ask.${one}`, { villain: view.names.villain }));
  drawOptions(find(box, ".asks"), "ask", QUESTION_KINDS.indexOf(kind), kinds);
  // The element's snippet needs element.js, which the single file lacks.
  const forms = (isOnSite ? FORMS : FORMS.slice(0, -1)).map((form) => say(`ask.as-${form}`));
  drawOptions(find(box, ".forms"), "snippet", snippet, forms);
  fill(find(box, ".fault"), ...(refusal ? [words.format(refusal)] : []));
  for (const part of [".forms", "textarea", "a", ".primary"]) showIf(find(box, part), query);
  if (!query) return;
  const settings = new URLSearchParams(query);
  const page = location.href.replace(/[?#].*/, "");
  fill(find(box, "textarea"), SNIPPETS[FORMS[snippet]](settings, page));
  find(box, "a").setAttribute("href", SNIPPETS.link(settings, page));
  fill(find(box, ".primary"), say(!copied ? "ask.copy" : copied === "copied" ? "ask.copied" : "share.selected"));
}

/** The buttons stay, so that one keeps the focus as it is chosen. @param {HTMLElement} group @param {string} command @param {number} chosen @param {string[]} labels */
function drawOptions(group, command, chosen, labels) {
  labels.forEach((label, index) => {
    const option = group.children[index] ?? group.appendChild(button(command, { "data-step": index }));
    fill(option, label);
    option.setAttribute("aria-pressed", String(index === chosen));
  });
}
