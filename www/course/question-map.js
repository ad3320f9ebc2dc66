// What a question adds to the map: the states picked, how each was marked, and an earlier clue's routes.
import { art, fill, find, findAll, svg } from "../../common/www/dom.js";
import { cardOf } from "../app/state.js";
import { addToName, partOf } from "../map/map.js";
import { has, route } from "../map/routes.js";
import { CLUE_OF, WHO } from "../map/stamp.js";

/** @import { QuestionScreen } from "../app/engine.js" */
/** @import { PageState } from "../app/state.js" */

const SIGNS = { right: "M5 13l5 5L19 7", wrong: "M6 6l12 12M18 6L6 18", missed: "M12 5v9M12 19v.1" };

/** @param {ParentNode} root @param {QuestionScreen | undefined} screen @param {PageState} state */
export function drawQuestionMap(root, screen, state) {
  const { view, words } = state;
  const earlier = cardOf(state) ? null : screen?.earlierClue;
  const routes = view.rules.routes.filter((ends) => has(ends, earlier) && !has(ends, view.map.location));
  fill(find(root, ".answers"), ...routes.map((ends) => route(ends, "earlier")));
  for (const who of WHO)
    find(root, ".game").classList.toggle(`without-${CLUE_OF[who]}`, screen?.clues.includes(who) === false);

  const signs = screen?.marking?.signs ?? [];
  find(root, ".markers").classList.toggle("plain", Boolean(screen?.chosen) || signs.length > 0);
  findAll(root, ".marker").forEach((marker, index) => {
    const isPicked = has(screen?.chosen ?? [], index + 1);
    const sign = signs[index];
    const suspect = partOf(marker, "suspect");
    const face = svg(
      "svg",
      { class: "drawn", viewBox: "0 0 100 100" },
      art(screen?.kind === "dogs" ? "bistol" : "jarnaby"),
    );
    const badge = sign ? [svg("svg", { class: "sign", viewBox: "0 0 24 24" }, svg("path", { d: SIGNS[sign] }))] : [];
    fill(suspect, ...(isPicked || sign ? [face, ...badge] : []));
    suspect.setAttribute("data-sign", sign ?? "");
    if (screen?.chosen) marker.setAttribute("aria-pressed", String(isPicked));
    else marker.removeAttribute("aria-pressed");
    if (sign) addToName(marker, words.say(`marker.${sign}-pick`, { villain: view.names.villain }));
  });
}
