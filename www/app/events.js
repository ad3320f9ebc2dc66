// What the page does about the session's events, apart from drawing the view.
import { find } from "../../common/www/dom.js";
import { REFUSED, SUCCESS } from "../../common/www/synth.js";
import { copyShared } from "../dialogs/share.js";
import { animate } from "../map/motion.js";
import { spokenHint } from "../screens/card.js";
import { spokenEnding } from "../screens/ending.js";
import { spokenHunt } from "../screens/hunt.js";
import { spokenStep } from "../screens/review.js";
import { pick } from "./commands.js";
import { tunesOf } from "./sound.js";

/** @import { App } from "./app.js" */
/** @import { SessionEvent } from "./engine.js" */

/** @param {App} app @param {SessionEvent[]} events */
export function spokenEvents(app, events) {
  return events.map((event) => {
    if (event.name === "say") return app.state.words.format(event.detail);
    return (event.name === "turnShown" || event.name === "shown") && spokenScreen(app, event.name === "turnShown");
  });
}

/** @param {App} app @param {boolean} isTurn */
function spokenScreen({ state, parts }, isTurn) {
  const { screen } = state.view;
  if (screen.name === "hunt") return screen.hint ? spokenHint(screen.hint, state) : spokenHunt(screen, state);
  if (screen.name === "ending") return spokenEnding(screen, state);
  if (screen.name === "review") return spokenStep(screen, state);
  return screen.name === "question" && parts.course?.spokenQuestion(screen, state, isTurn);
}

/** @param {App} app @param {SessionEvent} event */
export function actOn(app, event) {
  const { root, synth, course } = app.parts;
  const { dialog } = app.state.view;
  switch (event.name) {
    case "turnShown":
      synth.perform(tunesOf(event.detail));
      return animate(root, event.detail);
    case "shown":
      return find(root, ".effects").replaceChildren();
    case "answer":
      return synth.perform([event.detail.right ? SUCCESS : REFUSED]);
    case "notConnected":
      // Picking it says why.
      return pick(app, event.detail);
    case "dialogOpened":
      if (dialog?.name === "share") copyShared(app);
      return dialog?.name === "results" && dialog.handIn && course?.leadToCode(app, dialog.handIn);
  }
}

/** @param {App} app @param {SessionEvent} event */
export function tellHost({ root, parts }, event) {
  parts.host.onEvent?.(event);
  if (event.name !== "turn" && event.name !== "answer") return;
  const { name, detail } = event;
  if (parent !== window) parent.postMessage({ type: `find-your-dogs:${name}`, [name]: detail }, "*");
  root.host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}
