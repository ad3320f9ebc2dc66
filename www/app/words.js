// The page's words in one language, and which language that is.
import { fill, findAll, html } from "../../common/www/dom.js";
import { LANGUAGES } from "../../pkg/languages.js";
import { STATES } from "../map/geography.js";
import { percent } from "./engine.js";
import { english, readerIn } from "./english.js";

/** @import { Blanks } from "../../common/www/catalogue.js" */
/** @import { Move, State } from "./engine.js" */
/** @typedef {import("./english.js").Key} Key */
/** @typedef {ReturnType<typeof wordsOf>} Words */

/** @param {string} language @param {typeof english} reader */
function wordsOf(language, reader) {
  const { say, runs, told } = reader;
  /** As nodes, with its emphasis in a `tag`. @param {Key} key @param {Blanks} blanks */
  const rich = (key, blanks, tag = "b", attributes = {}) =>
    runs(key, blanks).map((run, place) => (place % 2 ? html(tag, attributes, run) : run));
  /** @param {number} state */
  const name = (state) => say(`state.${/** @type {State} */ (state)}`);
  return {
    ...reader,
    language,
    rich,
    name,
    /** @param {number} chance @param {number} decimals */
    percent: (chance, decimals) => told(percent(chance, decimals)),
    /** Its name as it stands in a sentence. @param {State} state */
    place: (state) => say(`place.${state}`),
    /** @param {number} state */
    code: (state) => STATES[state - 1].abbreviation,
    /** @param {{ action: Move["action"], state: number }} move */
    move: ({ action, state }) => say(`move.${action}`, { state: name(state) }),
    /** @param {"barking" | "music"} clue @param {boolean} isHeard */
    clue: (clue, isHeard) => say(isHeard ? `clue.${clue}` : `clue.no-${clue}`),
    /** @param {number} count */
    moves: (count) => say("count.moves", { count }),

    /** Words the markup that names a sentence in `data-say` or `data-label`. @param {ParentNode} root @param {Blanks} blanks */
    fillIn(root, blanks) {
      for (const part of findAll(root, "[data-say]")) {
        const { say: key, emphasis } = part.dataset;
        fill(part, ...rich(/** @type {Key} */ (key), blanks, emphasis, emphasis ? { translate: "no" } : {}));
      }
      for (const part of findAll(root, "[data-label]")) {
        part.setAttribute("aria-label", say(/** @type {Key} */ (part.dataset.label)));
        if (part.matches(".bar button")) part.title = say(/** @type {Key} */ (part.dataset.label));
      }
    },
  };
}

export const words = wordsOf("en", english);
/** @type {Record<string, Words>} */
const loaded = { en: words };

/** In the first of these languages that there is, or else in English, as it is if that can't be fetched. @param {readonly string[]} tags Such as "fr-CA". */
export async function wordsIn(tags) {
  const codes = tags.map(
    (tag) =>
      tag
        .trim()
        .toLowerCase()
        .split(/[^a-z]/)[0],
  );
  const code = codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
  const translation = await LANGUAGES[code].load?.().catch(() => undefined);
  if (translation) loaded[code] ??= wordsOf(code, readerIn(code, translation.default));
  return loaded[code] ?? words;
}
