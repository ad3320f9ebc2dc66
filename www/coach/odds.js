// Each state's chances, as shading on the land and as badges on its marker.
import { fill, find, findAll, html, icon, svg } from "../../common/www/dom.js";

/** @import { Odds } from "../app/engine.js" */
/** @import { PageState } from "../app/state.js" */

/** @param {ParentNode} root @param {Odds[] | undefined} odds @param {PageState} state */
export function drawOdds(root, odds, state) {
  find(root, '[data-do="coach.odds"]').setAttribute("aria-checked", String(Boolean(state.odds)));
  const outlines = findAll(root, ".land path").map((land) => String(land.getAttribute("d")));
  const shades = (odds ?? []).flatMap(({ dogs, jarnaby }, index) =>
    [dogs, jarnaby].map((chance) => svg("path", { d: outlines[index], "fill-opacity": 0.7 * Math.sqrt(chance) })),
  );
  fill(find(root, ".shading"), ...shades);

  /** Not text, because the marker's name gives it in words. @param {string} clue @param {string} picture */
  const badge = (clue, picture, chance = 0) =>
    chance > 0 ? html("i", { class: clue, "data-chance": state.words.percent(chance, 0) }, icon(picture)) : "";
  findAll(root, ".marker").forEach((marker, index) => {
    const badges = marker.querySelector(".odds") ?? marker.appendChild(html("i", { class: "odds" }));
    fill(badges, badge("barking", "paw", odds?.[index].dogs), badge("music", "note", odds?.[index].jarnaby));
  });
}
