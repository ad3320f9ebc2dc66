// Reads the sentences in text/. Each has {named} blanks, may have *emphasis*, and has plural forms if it has a count.

/** @typedef {Record<string, string | number>} Blanks */

/** @template {string} Key @param {Record<Key, string | Record<string, string>>} sentences */
export function readerOf(sentences, language = "en") {
  const plurals = new Intl.PluralRules(language);

  /** @param {Key} key @param {Blanks} blanks */
  function formOf(key, { count }) {
    const forms = sentences[key];
    return typeof forms === "string" ? forms : (forms[plurals.select(Number(count))] ?? forms.other);
  }

  /** Marks are read before blanks are filled, so nothing in a player's name is taken for one. @param {string} text @param {Blanks} blanks */
  const filled = (text, blanks) => text.replace(/\*|\{(\w+)\}/g, (_, blank) => String(blanks[blank] ?? ""));

  return {
    /** @param {Key} key @param {Blanks} blanks */
    say: (key, blanks = {}) => filled(formOf(key, blanks), blanks),
    /** The sentence in runs, of which every second one is emphasised. @param {Key} key @param {Blanks} blanks */
    runs: (key, blanks) =>
      formOf(key, blanks)
        .split("*")
        .map((run) => filled(run, blanks)),
  };
}
