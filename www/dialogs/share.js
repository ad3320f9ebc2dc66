// Passes on a hunt, a review, a question or a daily result.
import { copyFrom } from "../../common/www/clipboard.js";
import { fill, find } from "../../common/www/dom.js";

/** @import { App } from "../app/app.js" */
/** @import { DialogNamed, PageState } from "../app/state.js" */

/** @param {Element} box @param {DialogNamed<"share">} dialog @param {PageState} state */
export function drawShare(box, { kind, query, lines }, { words, copied }) {
  // `&go` means nothing. It comes last so that any punctuation that a chat adds spoils no setting.
  const href = `${pageFor(kind)}?${query}&go`;
  fill(find(box, "p"), ...words.rich(`share.${kind}`, {}, "a", { href, target: "_blank", rel: "noopener" }));
  fill(find(box, "textarea"), [...lines.map(words.format).filter(Boolean), href].join("\n"));
  fill(find(box, ".copied"), copied ? outcome(copied, words) : "");
}

/** On the school's page, `daily` would open the puzzle. @param {DialogNamed<"share">["kind"]} kind */
function pageFor(kind) {
  const page = location.href.replace(/[?#].*/, "");
  return kind === "daily" ? page.replace(/\/learn(\.html)?$/, "/index.html") : page;
}

/** @param {ParentNode} root */
export const textBoxOf = (root) => /** @type {HTMLTextAreaElement} */ (find(root, "dialog[open] textarea"));

/** Copies the open dialog's text, or else selects it. @param {App} app */
export async function copy(app) {
  const copied = (await copyFrom(textBoxOf(app.root))) ? "copied" : "selected";
  app.update({ copied });
  app.announce(outcome(copied, app.state.words));
}

/** @param {App} app */
export function copyShared(app) {
  textBoxOf(app.root).focus();
  textBoxOf(app.root).select();
  copy(app);
}

/** @param {PageState["copied"]} copied @param {PageState["words"]} words */
const outcome = (copied, { say }) => say(copied === "copied" ? "share.copied" : "share.selected");
