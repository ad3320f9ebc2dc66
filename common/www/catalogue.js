// Reads the sentences in text/. Each has {named} blanks, may have *emphasis*, and has plural forms if it has a count.

/** @typedef {Record<string, string | number | Node>} Blanks */

/** @template {string} Key @param {Record<Key, string | Record<string, string>>} sentences */
export function readerOf(sentences, language = "en") {
  const plurals = new Intl.PluralRules(language);

  /**
   * The sentence as text and nodes. Blanks are filled last, so nothing in a player's name is taken for a mark.
   * @param {Key} key @param {Blanks} blanks @param {(...parts: (string | Node)[]) => Node} [emphasise]
   */
  function parts(key, blanks, emphasise) {
    const forms = sentences[key];
    const sentence = typeof forms === "string" ? forms : (forms[plurals.select(Number(blanks.count))] ?? forms.other);
    // Splitting leaves what lay between the marks at the odd places.
    return sentence.split("*").flatMap((run, place) => {
      const filled = run.split(/\{(\w+)\}/).map((piece, place) => (place % 2 ? (blanks[piece] ?? "") : piece));
      const pieces = filled.map((piece) => (typeof piece === "number" ? String(piece) : piece)).filter(Boolean);
      return place % 2 && emphasise ? [emphasise(...pieces)] : pieces;
    });
  }

  return { parts, say: (/** @type {Key} */ key, /** @type {Blanks} */ blanks = {}) => parts(key, blanks).join("") };
}
