// The line under the title: which hunt this is, and anything amiss with keeping it.
import { fill, html } from "../../common/www/dom.js";

/** @import { PageState } from "../app/state.js" */

/** @param {HTMLElement} caption @param {PageState} state */
export function drawCaption(caption, state) {
  const { words, features, isUnsaved, hasCaughtUp, overview } = state;
  const labels = [
    overview.assignment,
    overview.isShared && overview.turnCount > 1 && words.say("caption.shared"),
    ...Object.values(features).map((feature) => feature.caption?.(state)),
  ];
  const warning = isUnsaved ? words.say("caption.unsaved") : hasCaughtUp && words.say("caption.caught-up");
  fill(
    caption,
    ...labels.flatMap((label) => (label ? html("span", {}, label) : [])),
    ...(warning ? [html("b", {}, warning)] : []),
  );
}
