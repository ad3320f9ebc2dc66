// Where a session's slots are kept. What goes into them is the session's to say. `docs/saves.md` gives the keys.
import { isReturn, pageKey, tabKey } from "../../common/www/keys.js";
import { readLines, storedKeys, writeLines } from "../../common/www/storage.js";
import { Setup } from "./engine.js";

/** @import { Slot, StoredLines } from "./engine.js" */
/** @typedef {{ read(): string[], write(lines: string[]): void }} Place */
/** A slot with no place lasts as long as its session. @typedef {Map<Slot, Place>} Places */
/** @typedef {"sound" | "language"} Choice */

/** More elements than any page has held. */
const MOST_POSITIONS = 50;

/** @param {string} key @param {import("../../common/www/storage.js").Area} area @returns {Place} */
export const placeAt = (key, area = "localStorage") => ({
  read: () => readLines(area, key),
  write: (lines) => writeLines(area, key, lines),
});

/** @param {Choice} choice */
export const recall = (choice) => placeAt(`find-your-dogs:${choice}:1`).read()[0];
/** @param {Choice} choice @param {string} text */
export const remember = (choice, text) => placeAt(`find-your-dogs:${choice}:1`).write([text]);

/** @param {Element} element */
export const setupOf = (element) => new Setup([...element.attributes].map(({ name, value }) => [name, value]));

export class SessionStore {
  #places;
  /** What each place held when it was last read. @type {Map<Slot, string[]>} */
  #known = new Map();

  /** @param {Places} places */
  constructor(places) {
    this.#places = places;
  }

  /** The slots that someone else has changed since the last look. @returns {StoredLines[]} */
  changes() {
    return [...this.#places].flatMap(([slot, place]) => {
      const lines = place.read();
      const before = this.#known.get(slot) ?? [];
      this.#known.set(slot, lines);
      const isSame =
        lines === before || (lines.length === before.length && lines.every((line, index) => line === before[index]));
      return isSame ? [] : [[slot, lines]];
    });
  }

  /** @param {StoredLines[]} writes */
  write(writes) {
    for (const [slot, lines] of writes) {
      const place = this.#places.get(slot);
      place?.write(lines);
      if (place) this.#known.set(slot, place.read());
    }
  }
}

/** @param {Element} element @param {boolean} isFirst Whether this is its first session. @returns {Places} */
export function browserPlaces(element, isFirst) {
  const key = keyOf(element);
  const tab = placeAt(tabKey(key), "sessionStorage");
  // What the tab was showing counts only after a reload or Back, and not once the settings have changed.
  const beforeReload = isFirst && isReturn() ? tab.read() : [];
  return new Map([
    ["games", placeAt(key)],
    ["lastGame", placeAt(`${key}:last`)],
    ["tab", { ...tab, read: () => beforeReload }],
    ["marks", placeAt(`${key}:marks-1`)],
    ["name", placeAt(`${key}:name-1`)],
    ["student", placeAt("find-your-dogs:student:1")],
    ["attemptMark", placeAt(`${key}:attempt-1`)],
    ["attempts", placeAt("find-your-dogs:results:1")],
    ["dailyAnswers", placeAt("find-your-dogs:daily-puzzle:1")],
    ["preset", placeAt("find-your-dogs:preset:1")],
    ["guide", placeAt("find-your-dogs:guide:1")],
  ]);
}

/** For a preview, or a computer that may be shared. Nothing outlasts the tab. @returns {Places} */
export function temporaryPlaces() {
  return new Map([
    ["marks", placeAt(`find-your-dogs:${location.pathname}:marks-1`, "sessionStorage")],
    ["guide", placeAt("find-your-dogs:guide:1", "sessionStorage")],
  ]);
}

/** @param {Element} element */
const identityOf = (element) => String(new URLSearchParams(setupOf(element).identity()));

/** Each element has its own, for each set of settings. @param {Element} element */
function keyOf(element) {
  const identity = identityOf(element);
  const named = (/** @type {string | number} */ name) => pageKey("find-your-dogs", `${identity}#${name}`);
  if (element.id) return underAnyNames(element, [named(element.id)]);
  // Otherwise it is numbered among those with the same settings, so that adding a different game changes no key.
  const all = [.../** @type {ParentNode} */ (element.getRootNode()).querySelectorAll(element.localName)];
  const twins = all.filter((other) => identityOf(other) === identity);
  const own = named(twins[0] === element ? 0 : `0.${twins.indexOf(element)}`);
  // The first release named an element by its position among all.
  const positions = twins.length > 1 ? [all.indexOf(element)] : Array(MOST_POSITIONS).keys();
  return underAnyNames(element, [own, ...[...positions].map(named)]);
}

/** The first of these keys that is in use, or else that of the same assignment before its names were corrected. @param {Element} element @param {string[]} keys */
function underAnyNames(element, keys) {
  const [own] = keys;
  const page = pageKey("find-your-dogs", "");
  const name = own.slice(own.indexOf("#"));
  const isSameAssignment = (/** @type {string} */ key) => {
    const settings = key.startsWith(page) && key.endsWith(name) && key.slice(page.length, -name.length);
    return settings && setupOf(element).isSameAssignment(new Setup([...new URLSearchParams(settings)]));
  };
  const isUsed = (/** @type {string} */ key) => [key, `${key}:last`].some((one) => placeAt(one).read().length > 0);
  return keys.find(isUsed) ?? storedKeys().find(isSameAssignment) ?? own;
}
