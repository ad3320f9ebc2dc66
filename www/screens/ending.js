// The panel once a hunt is over.
import { art, fill, find } from "../../common/www/dom.js";
import { drawStory } from "./story.js";

/** @import { PageState, ScreenNamed } from "../app/state.js" */

/** @param {ParentNode} root @param {ScreenNamed<"ending">} screen @param {PageState} state */
export function drawEnding(root, screen, { words, view: { activity } }) {
  const panel = find(root, ".ending");
  // A blank line holds the place of the score, where the coach can give none.
  const [moves, calls, score = "\u00a0"] = screen.summary.map(words.format);
  fill(find(panel, ".scene"), art(`scene-${screen.phase}`));
  fill(find(panel, "h2"), words.say(`ending.${screen.phase}`));
  fill(find(panel, ".score"), [moves, calls, score].join("\n"));
  fill(find(panel, ".message"), words.format(screen.message));
  fill(find(panel, ".reveal"), words.format(screen.reveal));
  drawStory(panel, screen.story, words);
  const again = find(panel, "[data-do=playAgain]");
  fill(again, words.say(activity?.progress ? "activity.next" : "ending.again"));
  again.classList.toggle("primary", !activity?.isHandInDue);
}

/** @param {ScreenNamed<"ending">} screen @param {PageState} state */
export function spokenEnding({ phase, message, reveal }, { words }) {
  return [words.say(`ending.${phase}`), words.format(message), words.format(reveal)].join(" ");
}
