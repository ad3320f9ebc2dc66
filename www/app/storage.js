// Where an element's hunts are kept. What is kept, and what it counts for, is the session's to say.
import { readLines, Shelf, writeLines } from "../../common/www/storage.js";

/**
 * A shelf, or whatever does its job, such as a gradebook.
 * @typedef {Pick<Shelf, "latest" | "hold" | "discard"> & Partial<Pick<Shelf, "letGo">> & {
 *   keep(text: string, isOver: boolean, lasts: boolean, activity: import("./engine.js").ActivityProgress | null): void,
 *   isGraded?: true }} Store
 */

const ATTEMPTS = "find-your-dogs:results:1";

export const readAttempts = () => readLines("localStorage", ATTEMPTS).join("\n");
/** @param {string} attempts */
export const writeAttempts = (attempts) => writeLines("localStorage", ATTEMPTS, [attempts]);

/** Each element has its own, for each set of settings. @param {Element} element @param {import("./engine.js").Setup} setup */
export function shelfOf(element, setup) {
  const siblings = /** @type {ParentNode} */ (element.getRootNode()).querySelectorAll(element.localName);
  const name = element.id || [...siblings].indexOf(element);
  return new Shelf("find-your-dogs", `${new URLSearchParams(setup.identity())}#${name}`);
}
