// What the game's own pages add. An element on someone else's page has neither.

/** @import { Activity } from "./extras/activity.js" */
/** @import { Shelf } from "./common/www/storage.js" */
/**
 * Whatever does a shelf's job. What a final one has recorded can't be started again.
 * @typedef {Pick<Shelf, "latest" | "hold" | "discard"> & Partial<Pick<Shelf, "letGo">> & {
 *   keep(code: string, isOver: boolean, lasts: boolean, activity?: Activity): void, isFinal?: true }} Keeper
 */

/**
 * @type {{ hasLinks?: boolean, keeper?: Keeper }}
 * `hasLinks` allows links to the page and the site. `keeper` takes the place of the browser's storage.
 */
export const surroundings = {};
