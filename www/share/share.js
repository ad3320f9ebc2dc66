// Passes on a hunt, a review or a daily result.

import { copyFrom } from "../../common/www/clipboard.js";
import { fill, find } from "../../common/www/dom.js";
import fields from "../../common/www/fields.css";
import { share as sentences } from "../../text/en.json";
import dialog from "./share.html";

/** @import { App } from "../app/app.js" */
/** @import { Game } from "../app/engine.js" */
/** @import { Feature } from "../app/features.js" */
/** @import { Words } from "../app/words.js" */

const SQUARES = { best: "🟩", slow: "🟨", risky: "🟨", mistake: "🟥", ungraded: "⬜" };
const MOST_SQUARES = 40;

export { sentences };
export const markup = { ".game": dialog };
export const styles = [fields];

/** @type {Feature["commands"]} */
export const commands = {
  async hunt(app) {
    const { session, attempts } = app.visit.keeper;
    const daily = session.dailyResult(attempts);
    if (daily && (await app.solve())) await offer(app, "daily", "", dailyText(daily, app.state.words));
    else await offer(app, "hunt", `?save=${session.dealCode()}&go`);
  },
  review: (app) => offer(app, "review", `?save=${app.visit.game.save()}&review&go`),
  question: (app) => offer(app, "question", `?save=${app.state.sheet?.save}&ask=${app.state.sheet?.ask}&go`),
};

/** @type {Feature["render"]} */
export const render = (root, { dialog, shared, words }) => {
  if (dialog !== "share" || !shared) return;
  const { kind, link, text, isCopied } = shared;
  fill(
    find(root, ".share p"),
    ...words.rich(`share.${kind}`, {}, "a", { href: link, target: "_blank", rel: "noopener" }),
  );
  fill(find(root, ".share textarea"), text);
  fill(find(root, ".copied"), isCopied === undefined ? "" : outcome(isCopied, words));
};

/** Offers a link to this page, under any result. A query ends in `&go`, to which a chat may add what it likes. @param {App} app @param {"hunt" | "review" | "daily" | "question"} kind @param {string} query */
async function offer(app, kind, query, result = "") {
  const link = location.href.replace(/[?#].*|$/, query);
  const shared = { kind, link, text: `${result}\n${link}`.trim() };
  app.cancelChoice({ dialog: "share", shared });
  const box = /** @type {HTMLTextAreaElement} */ (find(app.root, ".share textarea"));
  box.focus();
  box.select();
  const isCopied = await copyFrom(box);
  app.update({ shared: { ...shared, isCopied } });
  app.announce(outcome(isCopied, app.state.words));
}

/** @param {boolean} isCopied @param {Words} words */
const outcome = (isCopied, { say }) => say(isCopied ? "share.copied" : "share.selected");

/** Names no state, so it spoils nothing. @param {Game} game @param {Words} words */
function dailyText(game, { say, moves }) {
  const { score, assisted, par, parWon, steps } = game.review();
  const { status } = game.turn();
  const [ending, hasPar, help] = /** @type {const} */ ([
    status.phase === "won" ? "won" : "lost",
    parWon ? "-par" : "",
    assisted ? "-assisted" : "",
  ]);
  const squares = steps
    .slice(0, MOST_SQUARES)
    .map(({ grade, mistake }) => SQUARES[mistake ? "mistake" : (grade ?? "ungraded")]);
  const result = say(`daily.${ending}${hasPar}${help}`, { moves: moves(status.moves), par, score });
  return [say("daily.title", { day: game.settings().seed }), result, squares.join("")].join("\n").trim();
}
