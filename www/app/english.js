// The English sentences that have loaded, and the reading of the engine's phrases in any language.
//
// The engine words nothing itself. Each of its sentences is a phrase: a key and its blanks, between marks that no name
// or seed may hold. `text/build.rs` writes them.
import { readerOf } from "../../common/www/catalogue.js";
import { engine, game, loading, reasons } from "../../text/en.json";

/** @typedef {typeof import("../../text/en.json")} Catalogue */
/** @typedef {{ [Group in keyof Catalogue]: keyof Catalogue[Group] }[Exclude<keyof Catalogue, "default">]} Key */
/** @typedef {Record<Key, string | Record<string, string>>} Sentences */

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the marks.
const INNERMOST_PHRASE = /\x01([^\x01\x03]*)\x03/;

const sentences = /** @type {Partial<Sentences>} */ ({ ...game, ...loading, ...engine, ...reasons });

/** Adds a feature's group of the catalogue. @param {object} [group] */
export const learn = (group) => void Object.assign(sentences, group);

/** Whatever a translation lacks is read in English. @param {string} locale @param {object} [translation] */
export function readerIn(locale, translation) {
  const reader = readerOf(/** @type {Sentences} */ (Object.assign(Object.create(sentences), translation)), locale);
  /** @param {string[]} items @param {Intl.ListFormatOptions} [options] */
  const list = (items, options = { style: "narrow" }) => new Intl.ListFormat(locale, options).format(items);
  /** With as many decimals as it is written with. @param {string} digits @param {Intl.NumberFormatOptions} [options] */
  const number = (digits, options) =>
    Number(digits).toLocaleString(locale, { ...options, minimumFractionDigits: digits.split(".")[1]?.length });
  /** The phrases that are no sentences. @type {Record<string, (blanks: Record<string, string>) => string>} */
  const formats = {
    "format.or": ({ most, last }) => list([...most.split(", "), last], { type: "disjunction" }),
    "format.decimal": ({ digits }) => number(digits),
    "format.percent": ({ digits }) => number(digits, { style: "unit", unit: "percent" }),
  };

  /** Words each phrase in a text from the engine. @param {string} text @returns {string} */
  function told(text) {
    const worded = text.replace(INNERMOST_PHRASE, (_, /** @type {string} */ phrase) => {
      const [key, ...parts] = phrase.split("\x02");
      const blanks = Object.fromEntries(parts.map((part) => part.split(/=(.*)/s)));
      return formats[key]?.(blanks) ?? reader.say(/** @type {Key} */ (key), blanks);
    });
    return worded === text ? text : told(worded);
  }

  return { ...reader, locale, list, number, told };
}

export const english = readerIn("en-AU");
