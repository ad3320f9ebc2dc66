// The lines under the title and under the map.
import { fill, find, html } from "../../common/www/dom.js";
import { isInForeignFrame } from "../../common/www/keys.js";
import { pencilTip } from "../map/pencil.js";
import { withCodes } from "./codes.js";

/** @import { PageState } from "../app/state.js" */

/** Which hunt this is, and anything amiss with keeping it. @param {ParentNode} root @param {PageState} state */
export function drawCaption(root, { view: { captions, screen, activity }, words, isUnsaved }) {
  const hasCaughtUp = "hasCaughtUp" in screen && screen.hasCaughtUp;
  const warning = isUnsaved ? words.say("caption.unsaved") : hasCaughtUp && words.say("caption.caught-up");
  const frameWarning = activity?.offersCode && isInForeignFrame() && words.say("from-code.frame-short");
  fill(
    find(root, ".caption"),
    ...captions.map((caption) => html("span", {}, words.format(caption))),
    ...[warning || frameWarning, words.warning].flatMap((text) => (text ? html("b", {}, text) : [])),
  );
}

/** A half-made choice says how to go on, in place of the session's tip. @param {ParentNode} root @param {PageState} state */
export function drawTip(root, state) {
  const { view, words, armed } = state;
  const own = armed ? words.say(`tip.${armed}`) : pencilTip(state);
  const tip = own ?? (view.tip && words.format(view.tip.text));
  fill(find(root, ".tip"), ...(tip ? [withCodes(tip)] : []));
  find(root, ".tip").classList.toggle("armed", Boolean(own));
  find(root, ".game").dataset.topic = (!own && view.tip?.topic) || "";
}
