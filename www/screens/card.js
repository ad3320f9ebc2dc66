// What the coach is saying, on a card over the panel, with the clues that it names lit up on the map.
import { fill, find, findAll, html, icon, showIf } from "../../common/www/dom.js";
import { cardOf } from "../app/state.js";
import { partOf } from "../map/map.js";
import { has, route } from "../map/routes.js";
import { CLUE_ICONS, CLUE_OF, stamp } from "../map/stamp.js";
import { withCodes } from "./codes.js";

/** @import { Explanation, HintView } from "../app/engine.js" */
/** @import { PageState } from "../app/state.js" */

/** @param {ParentNode} root @param {PageState} state */
export function drawCard(root, state) {
  const { title = "", explanations = [] } = cardOf(state) ?? {};
  const lines = explanations.map(({ text, who }) => {
    const icons = explanations.length > 1 ? [icon(CLUE_ICONS[CLUE_OF[who]])] : [];
    return html("p", { class: CLUE_OF[who] }, ...icons, withCodes(state.words.format(text)));
  });
  showIf(find(root, ".card"), title);
  fill(find(root, ".card"), html("b", {}, title), ...lines);

  const lit = explanations.flatMap((explanation) => routesOf(explanation, state));
  fill(find(root, ".lit"), ...lit);
  find(root, ".routes").classList.toggle("dimmed", lit.length > 0);
  for (const marker of findAll(root, ".marker")) {
    const here = explanations.filter(({ states }) => has(states, Number(marker.dataset.state)));
    fill(partOf(marker, "halos"), ...here.map(halo));
  }
}

/** @param {PageState} state */
export function spokenCard(state) {
  const card = cardOf(state);
  const title = card?.title.replace(/[.。]?$/, (stop) => stop || ".");
  return card && [title, ...card.explanations.map(({ text }) => state.words.format(text))].join(" ");
}

/** Its last step also says which keys make the move. @param {HintView} hint @param {PageState} state */
export function spokenHint({ best }, state) {
  return best
    ? `${spokenCard(state)} ${state.words.say(`hint.to-${best.action}`, { number: best.state })}`
    : spokenCard(state);
}

/** @param {Explanation} explanation */
function halo({ who, heard }) {
  return html("i", { class: `halo ${CLUE_OF[who]}` }, ...(heard === null ? [] : [stamp(CLUE_OF[who], heard)]));
}

/** A sound lights all its state's routes, and silence only the one to the picked state. @param {Explanation} explanation @param {PageState} state */
function routesOf({ who, states: [place], heard }, { view, picked }) {
  const own = heard === null ? [] : view.rules.routes.filter((ends) => has(ends, place));
  return own.filter((ends) => heard || !picked || has(ends, picked)).map((ends) => route(ends, `bold ${CLUE_OF[who]}`));
}
