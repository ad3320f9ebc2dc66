// Where an element's hunts are kept. What is kept, and what it counts for, is the session's to say.
import { Shelf } from "../../common/www/shelf.js";
import { readLines, writeLines } from "../../common/www/storage.js";
import { Setup } from "./engine.js";

/**
 * A shelf, or whatever does its job, such as a gradebook.
 * @typedef {Pick<Shelf, "lines"> & Partial<Omit<Shelf, "keep">> & {
 *   keep(entry: import("./engine.js").StoredGame, activity: import("./engine.js").ActivityProgress | null): void,
 *   isGraded?: true, studentName?: string }} Store
 */
/** What all of a site's elements share. @typedef {"results" | "preset" | "sound" | "language"} Topic */

/** More elements than any page has held. */
const MOST_POSITIONS = 50;

/** @param {Topic} topic */
export const recall = (topic) => readLines("localStorage", `find-your-dogs:${topic}:1`).join("\n");
/** @param {Topic} topic @param {string} text */
export const remember = (topic, text) => writeLines("localStorage", `find-your-dogs:${topic}:1`, [text]);

/** @param {Element} element */
export const setupOf = (element) => new Setup([...element.attributes].map(({ name, value }) => [name, value]));

/** @param {Element} element */
const identityOf = (element) => String(new URLSearchParams(setupOf(element).identity()));

/** Each element has its own, for each set of settings. @param {Element} element */
export function shelfOf(element) {
  const identity = identityOf(element);
  const named = (/** @type {string | number} */ name) => new Shelf("find-your-dogs", `${identity}#${name}`);
  if (element.id) return named(element.id);
  // Only those with the same settings are counted, so that pasting in another game renames none.
  const all = [.../** @type {ParentNode} */ (element.getRootNode()).querySelectorAll(element.localName)];
  const twins = all.filter((other) => identityOf(other) === identity);
  const own = named(twins[0] === element ? 0 : `0.${twins.indexOf(element)}`);
  // The first release named an element by its position among all.
  const positions = twins.length > 1 ? [all.indexOf(element)] : Array(MOST_POSITIONS).keys();
  return [own, ...[...positions].map(named)].find((shelf) => shelf.everything().length > 0) ?? own;
}
