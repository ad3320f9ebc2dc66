// The page's words in one language, and which language that is.
import { readerOf } from "../../common/www/catalogue.js";
import { fill, findAll, html } from "../../common/www/dom.js";
import { LANGUAGES } from "../../pkg/languages.js";
import catalogue from "../../text/en.json";
import { STATES } from "../map/geography.js";
import { percent } from "./engine.js";
import { placeAt, recall, remember } from "./store.js";

/** @import { Blanks } from "../../common/www/catalogue.js" */
/** @import { Action, Value } from "./engine.js" */
/** @typedef {{ [Group in keyof typeof catalogue]: keyof (typeof catalogue)[Group] }[keyof typeof catalogue]} Key */
/** @typedef {ReturnType<typeof wordsOf>} Words */

/** What separates a sentence from the next. A Chinese full stop is as wide as a letter, and takes no space. @param {string | null} sentence */
const gapAfter = (sentence) => (/[。！？]$/.test(String(sentence)) ? "" : " ");

/** @param {(string | false | null | undefined)[]} sentences */
const join = (sentences) =>
  sentences.reduce(
    (/** @type {string} */ text, next) => (text && next ? text + gapAfter(text) + next : next || text),
    "",
  );

/** Whatever a translation lacks is read in English. @param {string} language @param {string} locale @param {object} [translation] */
function wordsOf(language, locale, translation) {
  const reader = readerOf(Object.assign({}, ...Object.values(catalogue), translation), locale);
  /** @type {(key: Key, blanks?: Blanks) => string} */
  const say = reader.say;
  /** @param {string[]} items @param {Intl.ListFormatOptions} options */
  const list = (items, options = { style: "narrow" }) => new Intl.ListFormat(locale, options).format(items);
  /** With as many decimals as it is written with. @param {string} digits @param {Intl.NumberFormatOptions} [options] */
  const number = (digits, options) =>
    Number(digits).toLocaleString(locale, { ...options, minimumFractionDigits: digits.split(".")[1]?.length });
  /** As nodes, with its emphasis in a `tag`. @param {string} key @param {Blanks} blanks */
  const rich = (key, blanks, tag = "b", attributes = {}) =>
    reader.runs(key, blanks).map((run, place) => (place % 2 ? html(tag, attributes, run) : run));
  /** @param {number} state */
  const name = (state) => reader.say(`state.${state}`);

  /** With a time, a date is read in the player's own zone. @param {string} day @param {Intl.DateTimeFormatOptions} options */
  const date = (day, options) => new Date(`${day}T12:00`).toLocaleDateString(locale, options);

  /** Words a sentence from the engine, or anything that may fill one of its blanks. @param {Value} value @returns {string} */
  function format(value) {
    if (typeof value !== "object") return String(value);
    if ("decimal" in value) return number(value.decimal);
    if ("percent" in value) return number(value.percent, { style: "unit", unit: "percent" });
    if ("date" in value) return date(value.date, { dateStyle: "medium" });
    if ("list" in value) return list(value.list.map(format));
    if ("allOf" in value) return list(value.allOf.map(format), { type: "conjunction" });
    if ("anyOf" in value) return list(value.anyOf.map(format), { type: "disjunction" });
    const blanks = Object.entries(value.values).map(([blank, part]) => [blank, format(part)]);
    if (value.key === "format.two-sentences") return join(blanks.map(([, sentence]) => sentence));
    return reader.say(value.key, Object.fromEntries(blanks));
  }

  return {
    language,
    /** Says why these are not the words that were asked for. */
    warning: "",
    say,
    format,
    join,
    list,
    rich,
    name,
    date,
    /** @param {number} chance @param {number} decimals */
    percent: (chance, decimals) => format(percent(chance, decimals)),
    /** Its name as it stands in a sentence. @param {number} state */
    place: (state) => reader.say(`place.${state}`),
    /** @param {number} state */
    code: (state) => STATES[state - 1].abbreviation,
    /** @param {{ action: Action, state: number }} move */
    move: ({ action, state }) => say(`move.${action}`, { state: name(state) }),
    /** @param {"barking" | "music"} clue @param {boolean} isHeard */
    clue: (clue, isHeard) => say(isHeard ? `clue.${clue}` : `clue.no-${clue}`),

    /** Words the markup that names a sentence in `data-say` or `data-label`. @param {ParentNode} root @param {Blanks} blanks */
    fillIn(root, blanks) {
      for (const part of findAll(root, "[data-say]")) {
        const { say: key, emphasis } = part.dataset;
        fill(part, ...rich(String(key), blanks, emphasis, emphasis ? { translate: "no" } : {}));
        const gap = part.nextSibling;
        if (gap?.nodeValue === " " || gap?.nodeValue === "") gap.nodeValue = gapAfter(part.textContent);
      }
      for (const part of findAll(root, "[data-label]")) {
        const label = reader.say(String(part.dataset.label));
        part.setAttribute("aria-label", label);
        if (part.matches(".bar button")) part.title = label;
      }
    },
  };
}

export const english = wordsOf("en", "en-AU");
/** @type {Record<string, Words>} */
const loaded = { en: english };

/** The language that this tab uses in place of the one that an author gave. @param {string} given Empty for none. */
const inPlaceOf = (given) => placeAt(`find-your-dogs:language:1:${given}`, "sessionStorage");

/** @param {Element} element */
const givenTo = (element) => element.getAttribute("lang")?.trim() ?? "";

/** Records the player's choice. In this tab it comes before the element's own `lang`. @param {Element} element @param {string} language */
export function chooseLanguage(element, language) {
  remember("language", language);
  for (const given of [givenTo(element), ""]) inPlaceOf(given).write([language]);
}

/** Makes the language of a link last through the site's other pages, in this tab. @param {string} language */
export function keepLanguage(language) {
  inPlaceOf("").write([inPlaceOf(language).read()[0] ?? language]);
}

/** `docs/languages.md` gives the order. @param {Element} element @param {readonly string[]} others */
export function wordsFor(element, others) {
  const chosen = inPlaceOf(givenTo(element)).read()[0] || givenTo(element) || recall("language");
  return wordsIn(chosen ? [chosen] : others);
}

/** In the first of these that there is. With none, or if it can't be fetched, in English. @param {readonly string[]} tags Such as "fr-CA". */
export async function wordsIn(tags) {
  const codes = tags.map((tag) =>
    tag
      .trim()
      .toLowerCase()
      .replace(/[^a-z].*/, ""),
  );
  const code = codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
  const translation = await LANGUAGES[code].load?.().catch(() => undefined);
  loaded[code] ??= translation
    ? wordsOf(code, code, translation.default)
    : { ...english, warning: english.say("languages.missing", { language: LANGUAGES[code].name }) };
  return loaded[code];
}
