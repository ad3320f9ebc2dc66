// One of the bot's hunts on the map, with what the bot printed at each move.
import { fill, find, html, showIf } from "../../common/www/dom.js";
import { defineElement } from "../../www/app/element.js";
import { Game } from "../../www/app/engine.js";
import { temporaryPlaces } from "../../www/app/store.js";
import { LANGUAGES } from "./kits.js";

/** @import { App } from "../../www/app/app.js" */
/** @import { Clip } from "./report.js" */

const root = find(document, "#watch");
/** What to do as each element opens, and as it is drawn. @type {WeakMap<Element, Record<"open" | "draw", (app: App) => unknown>>} */
const listeners = new WeakMap();

defineElement({
  kind: "viewer",
  places: temporaryPlaces,
  onOpen: (app) => listeners.get(app.root.host)?.open(app),
  onDraw: (app) => listeners.get(app.root.host)?.draw(app),
});

/**
 * @param {Clip} clip
 * @param {string[]} printed By the number of moves made before it.
 * @param {import("./kits.js").Language} language
 */
export function watch({ hunt, code, step = 0 }, printed, language) {
  // Only a finished hunt has a review.
  const game = Game.load(code);
  const isCutShort = !game.turn().reveal;
  const { moves } = (isCutShort ? game.quit() : game.turn()).status;
  const element = html("find-your-dogs", { save: game.save() });
  const nothing = `Nothing. Whatever your bot prints with ${LANGUAGES[language].debug} shows here.`;

  /** @param {number | undefined} step Missing at the ending. */
  const showPrinted = (step) => {
    const when = step === undefined ? (isCutShort ? "before it stopped" : "at the end") : `before move ${step + 1}`;
    const text = printed[step ?? moves];
    fill(find(root, "h3"), `Printed ${when}`);
    fill(find(root, "pre"), text ? text : html("small", {}, nothing));
  };
  listeners.set(element, {
    open: (app) => step < moves && app.send({ review: step }),
    draw({ state }) {
      const { screen } = state.view;
      if (element.isConnected) showPrinted(screen.name === "review" ? screen.step : undefined);
    },
  });
  fill(find(root, "h2"), `Hunt ${hunt.toLocaleString("en")}${isCutShort ? ", until your bot stopped" : ""}`);
  find(root, ".stage").replaceChildren(element);
  showPrinted(step < moves ? step : undefined);
  showWatching(true);
}

/** The hunt takes the report's place. @param {boolean} isWatching */
export function showWatching(isWatching) {
  showIf(root, isWatching);
  showIf(find(document, "#outcome"), !isWatching);
  if (!isWatching) find(root, ".stage").replaceChildren();
  // So that Back leads to the report.
  if (isWatching && !history.state) history.pushState("watch", "");
  if (!isWatching && history.state) history.back();
}
