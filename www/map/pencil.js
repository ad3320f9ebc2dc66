// The pencil: its tools, and the player's own crossings-out on the markers.
import { find, findAll, showIf } from "../../common/www/dom.js";
import { addToName, partOf } from "./map.js";
import { has } from "./routes.js";
import { WHO } from "./stamp.js";

/** @import { PageState } from "../app/state.js" */

/** @type {import("../app/commands.js").Commands} */
export const PENCIL_COMMANDS = {
  togglePencil: (app) => (app.state.pencil ? app.choose({}) : PENCIL_COMMANDS.pencil(app, 0)),
  pencil(app, index) {
    app.choose({ pencil: WHO[index] });
    app.announce(pencilTip(app.state), app.state.words.say("pencil.keys"));
  },
  // Unlike the session's other commands, it leaves the pencil in hand.
  rubOut: (app, index) => app.send({ rubOut: WHO[index] }),
};

/** @param {PageState} state */
export const pencilTip = ({ pencil, words, view }) =>
  pencil && words.say(`pencil.${pencil}`, { villain: view.names.villain });

/** @param {ParentNode} root @param {PageState} state */
export function drawPencil(root, { view: { screen, names }, words, pencil }) {
  const { villain } = names;
  find(root, "[data-do=togglePencil]").setAttribute("aria-pressed", String(Boolean(pencil)));
  WHO.forEach((who, index) => {
    const { states, isStale } = screen.name === "hunt" ? screen.marks[index] : { states: [], isStale: false };
    const [choose, rubOut] = findAll(root, `.pencil [data-step="${index}"]`);
    showIf(choose, pencil);
    choose.setAttribute("aria-pressed", String(pencil === who));
    choose.setAttribute("aria-label", words.say(`pencil.for-${who}`, { villain }));
    showIf(rubOut, pencil ? pencil === who : isStale);
    rubOut.setAttribute("aria-label", words.say(`pencil.rub-${who}`, { villain }));

    const clue = words.say(`pencil.marker-${who}`, { villain });
    for (const marker of findAll(root, ".marker")) {
      const line = partOf(marker, `crossed ${who}`);
      const isCrossed = has(states, Number(marker.dataset.state));
      showIf(line, isCrossed);
      line.classList.toggle("faded", isStale);
      if (isCrossed) addToName(marker, isStale ? words.say("marker.stale", { clue }) : clue);
    }
  });
}
