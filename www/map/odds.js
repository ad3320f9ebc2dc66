// Each state's chances, as shading on the land and as badges on its marker.
import { fill, find, findAll, html, icon, svg } from "../../common/www/dom.js";
import { hasChanged } from "../app/changed.js";
import { STATES } from "./geography.js";
import { partOf } from "./map.js";

/** @param {ParentNode} root @param {import("../app/state.js").PageState} state */
export function drawOdds(root, { view, words }) {
  const { odds } = view.map;
  if (!hasChanged(find(root, ".shading"), odds, words.language)) return;
  find(root, "[data-do=odds]").setAttribute("aria-checked", String(Boolean(odds)));
  const shades = (odds ?? []).flatMap(({ dogs, jarnaby }, index) =>
    [dogs, jarnaby].map((chance) => svg("path", { d: STATES[index].outline, "fill-opacity": 0.7 * Math.sqrt(chance) })),
  );
  fill(find(root, ".shading"), ...shades);

  /** Not text, because the marker's name gives it in words. @param {string} clue @param {string} picture */
  const badge = (clue, picture, chance = 0) =>
    chance > 0 ? html("i", { class: clue, "data-chance": words.percent(chance, 0) }, icon(picture)) : "";
  findAll(root, ".marker").forEach((marker, index) => {
    fill(
      partOf(marker, "odds"),
      badge("barking", "paw", odds?.[index].dogs),
      badge("music", "note", odds?.[index].jarnaby),
    );
  });
}
