// Which hunts a bot plays: the game's settings, from the page's address, and a seed that the student may change.
import { fill, find } from "../../common/www/dom.js";
import { Setup } from "../../www/app/engine.js";
import { english } from "../../www/app/words.js";

/** The bot lesson's, so that its figures come out here. */
const USUAL_SEED = "lesson";
/** Those that `mark` takes too. */
const PLAYED_BY = [
  "seed",
  "preset",
  "calls-to-win",
  "calls-to-lose",
  "daze-moves",
  "move-limit",
  "routes",
  "start",
  "dogs",
  "villain",
];

export class Deals {
  #field = /** @type {HTMLInputElement} */ (find(document, "#seed"));
  #settings = new Map(
    new Setup([...new URLSearchParams(location.search)])
      .given()
      .filter(([name, value]) => PLAYED_BY.includes(name) && value.trim()),
  );

  /** @param {() => void} changed */
  constructor(changed) {
    this.#field.value = this.#settings.get("seed") ?? USUAL_SEED;
    this.#settings.delete("seed");
    this.#field.oninput = () => {
      history.replaceState(history.state, "", `?${new URLSearchParams(this.#pairs)}&go`);
      changed();
    };
  }

  /** The code of the first hunt, or nothing while a setting is bad, which it explains. */
  check() {
    const setup = new Setup(this.#pairs);
    const faults = setup
      .faults()
      .map(
        ({ setting, cause }) =>
          `${setting === "seed" ? "" : `A setting in this page's address is wrong. ${setting}: `}${english.format(cause)}`,
      );
    fill(find(document, "#settings-fault"), ...faults);
    return faults.length > 0 ? undefined : setup.deal().save();
  }

  get seed() {
    return this.#field.value.trim() || USUAL_SEED;
  }

  /** As a shell takes them. */
  get flags() {
    const quoted = (/** @type {string} */ value) =>
      /^[\w,.-]+$/.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`;
    return this.#pairs
      .map(([name, value]) => `--${name}${value.startsWith("-") ? "=" : " "}${quoted(value)}`)
      .join(" ");
  }

  /** @returns {[string, string][]} */
  get #pairs() {
    return [["seed", this.seed], ...this.#settings];
  }
}
