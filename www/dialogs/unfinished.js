// The list of unfinished hunts, when there is more than one to carry on with.
import { button, fill, find, html } from "../../common/www/dom.js";

/** @import { DialogNamed, PageState } from "../app/state.js" */

/** Enough to tell one hunt from another. */
const STOPS_SHOWN = 4;

/** @param {Element} box @param {DialogNamed<"unfinished">} dialog @param {PageState} state */
export function drawUnfinished(box, { hunts }, { words: { say, format, code: stateCode } }) {
  const choices = hunts.map(({ code, preset, date, moves, history }) => {
    const name = date ? say("daily.caption", { date: format(date) }) : say(`preset.${preset}`);
    const stops = html("span", { translate: "no" }, history.slice(-STOPS_SHOWN).map(stateCode).join(" › "));
    const progress = html("small", {}, say("count.moves", { count: moves }), history.length > 0 ? " · " : "", stops);
    return button(`resume:${code}`, {}, name, " ", progress);
  });
  fill(find(box, ".names"), ...choices);
}
