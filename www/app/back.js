// Makes the browser's Back close a dialog or the review, on a page that is the game's alone.
import { NO_CHOICE } from "./state.js";

/** @import { App } from "./app.js" */

/** Returns the function to call after each draw. */
export function bindBack() {
  /** @type {App | undefined} */
  let app;
  const layers = () => Number(app?.state.view.screen.name === "review") + Number(Boolean(app?.state.view.dialog));
  /** How many of the tab's history entries are ours. They outlast a reload. */
  let depth = Number(history.state);
  addEventListener("popstate", () => {
    const hasGoneBack = history.state < depth;
    depth = Number(history.state);
    if (depth < layers()) app?.send(app.state.view.dialog ? "cancel" : "leaveReview", NO_CHOICE);
    // A button had closed this entry's dialog or review already, so Back would seem to do nothing.
    else if (hasGoneBack) history.back();
  });
  return (/** @type {App} */ drawn) => {
    app = drawn;
    while (depth < layers()) history.pushState(++depth, "");
  };
}
