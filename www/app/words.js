// The page's sentences, from the catalogue. What happened on a turn is worded by the engine, from the same file.
import { readerOf } from "../../common/www/catalogue.js";
import { fill, findAll, html } from "../../common/www/dom.js";
import { game } from "../../text/en.json";
import { STATES } from "../map/geography.js";
import { percent } from "./engine.js";

/** @import { Blanks } from "../../common/www/catalogue.js" */
/** @import { Move, State } from "./engine.js" */
/** @typedef {typeof import("../../text/en.json")} Catalogue */
/** @typedef {{ [Group in keyof Catalogue]: keyof Catalogue[Group] }[Exclude<keyof Catalogue, "default">]} Key */
/** @typedef {typeof words} Words */

/** The groups that have loaded. */
const sentences = /** @type {Record<Key, string | Record<string, string>>} */ ({});
const { say, runs } = readerOf(sentences);

export const words = {
  say,
  percent,
  /** Adds a feature's group of the catalogue. @param {object} [group] */
  learn: (group) => void Object.assign(sentences, group),
  /** As nodes, with its emphasis in a `tag`. @param {Key} key @param {Blanks} blanks */
  rich: (key, blanks, tag = "b", attributes = {}) =>
    runs(key, blanks).map((run, place) => (place % 2 ? html(tag, attributes, run) : run)),
  /** @param {number} state */
  name: (state) => say(`state.${/** @type {State} */ (state)}`),
  /** Its name as it stands in a sentence. @param {State} state */
  place: (state) => say(`place.${state}`),
  /** @param {number} state */
  code: (state) => STATES[state - 1].abbreviation,
  /** @param {{ action: Move["action"], state: number }} move */
  move: ({ action, state }) => say(`move.${action}`, { state: say(`state.${/** @type {State} */ (state)}`) }),
  /** @param {"barking" | "music"} clue @param {boolean} isHeard */
  clue: (clue, isHeard) => say(isHeard ? `clue.${clue}` : `clue.no-${clue}`),
  /** @param {number} count */
  moves: (count) => say("count.moves", { count }),

  /** Words the markup that names a sentence in `data-say` or `data-label`. @param {ParentNode} root @param {Blanks} blanks */
  fillIn(root, blanks) {
    for (const part of findAll(root, "[data-say]")) {
      fill(part, ...words.rich(/** @type {Key} */ (part.dataset.say), blanks, part.dataset.emphasis));
    }
    for (const part of findAll(root, "[data-label]")) {
      part.setAttribute("aria-label", say(/** @type {Key} */ (part.dataset.label)));
      if (part.matches(".bar button")) part.title = say(/** @type {Key} */ (part.dataset.label));
    }
  },
};

words.learn(game);
