// The start screen.
import { fill, find, findAll } from "../../common/www/dom.js";

/** @import { PageState, ScreenNamed } from "../app/state.js" */

/** @param {ParentNode} root @param {ScreenNamed<"start">} screen @param {PageState} state */
export function drawStart(root, { isFromLink, isUnderWay, preset }, { words }) {
  fill(find(root, ".start h2"), words.say(isFromLink ? "start.shared" : "start.headline"));
  fill(find(root, "[data-do=play]"), words.say(isUnderWay ? "start.carry-on" : "start.play"));
  for (const button of findAll(root, ".presets button"))
    button.setAttribute("aria-pressed", String(button.dataset.do === `preset:${preset}`));
}
