// How far a student has come in an activity, and the ways to hand in or start afresh.
import { fill, find, showIf } from "../../common/www/dom.js";

/** @param {ParentNode} root @param {import("../app/state.js").PageState} state */
export function drawActivity(root, { view: { activity, dialog }, words }) {
  showIf(find(root, ".returning"), activity?.offersAfresh);
  showIf(find(root, ".elsewhere button"), activity?.offersCode && !activity.offersAfresh);
  showIf(find(root, ".due button"), activity?.isHandInDue && !dialog);
  fill(find(root, ".progress"), activity?.progress ? words.format(activity.progress) : words.say("results.title"));
  fill(find(root, ".activity-note"), words.format(activity?.note ?? ""));
}
