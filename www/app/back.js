// Makes the browser's Back close a dialog or the review, on a page that is the game's alone.

/** @param {import("./app.js").App} app */
export function bindBack(app) {
  const layers = () => Number(app.state.step !== undefined) + Number(Boolean(app.state.dialog));
  /** How many of the tab's entries are ours. They outlast a reload. */
  let depth = Number(history.state);
  app.onUpdate = () => {
    while (depth < layers()) history.pushState(++depth, "");
  };
  addEventListener("popstate", () => {
    const hasGoneBack = history.state < depth;
    depth = Number(history.state);
    if (depth < layers()) app.send(app.state.dialog ? "cancel" : "coach.leave");
    // What that entry stood for was closed with a button, so the player means the one before.
    else if (hasGoneBack) history.back();
  });
}
