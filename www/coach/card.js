// What the coach is saying, on a card over the panel, with the clues that it names lit up on the map.
import { fill, find, findAll, html, icon, showIf } from "../../common/www/dom.js";
import { route } from "../map/route.js";
import { CLUE_ICONS, CLUE_OF, stamp } from "../map/stamp.js";
import { withCodes } from "../panel/codes.js";

/** @import { Explanation } from "../app/engine.js" */
/** @import { PageState } from "../app/state.js" */

/** @param {ParentNode} root @param {PageState} state */
export function drawCard(root, state) {
  const [box, { title = "", pointers = [] }] = [find(root, ".card"), state.card ?? {}];
  showIf(box, state.card);
  const lines = pointers.map(({ text, who }) => {
    const clue = CLUE_OF[who];
    return html(
      "p",
      { class: clue },
      ...(pointers.length > 1 ? [icon(CLUE_ICONS[clue])] : []),
      withCodes(state.words.told(text)),
    );
  });
  fill(box, html("b", {}, title), ...lines);

  const lit = pointers.flatMap((pointer) => routesOf(pointer, state));
  fill(find(root, ".lit"), ...lit);
  find(root, ".routes").classList.toggle("dimmed", lit.length > 0);
  for (const marker of findAll(root, ".marker")) {
    const here = pointers.filter(({ states }) => states.some((state) => String(state) === marker.dataset.state));
    const halos = marker.querySelector(".halos") ?? marker.appendChild(html("i", { class: "halos" }));
    fill(halos, ...here.map(halo));
  }
}

/** @param {PageState} state */
export function spokenCard({ card }) {
  return [
    card?.title.replace(/[.。]?$/, (stop) => stop || "."),
    ...(card?.pointers ?? []).map(({ text }) => text),
  ].join(" ");
}

/** @param {Explanation} pointer */
function halo({ who, heard }) {
  return html("i", { class: `halo ${CLUE_OF[who]}` }, ...(heard === null ? [] : [stamp(CLUE_OF[who], heard)]));
}

/** A clue reaches along its state's routes. Silence about one state needs only the route to it. @param {Explanation} pointer @param {PageState} state */
function routesOf({ who, states: [place], heard }, { settings, picked }) {
  const own = heard === null ? [] : settings.rules.routes.filter((ends) => ends.includes(place));
  const telling = own.filter((ends) => heard || !picked || ends.some((end) => end === picked));
  return telling.map((ends) => route(ends, `bold ${CLUE_OF[who]}`));
}
