// What the game's own pages add. An element on someone else's page has neither.

/**
 * @type {{ hasLinks?: boolean, keeper?: import("./storage.js").Keeper }}
 * `hasLinks` allows links to the page and the site. `keeper` takes the place of the browser's storage.
 */
export const surroundings = {};
