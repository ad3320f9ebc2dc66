// What each key does.
import { run } from "./commands.js";

/** @import { App } from "./app.js" */

/** Returns whether the key meant anything. @param {App} app @param {string} key */
export function press(app, key) {
  const { view, armed, pencil, picked } = app.state;
  const screen = view.dialog ? "dialog" : view.screen.name;
  const takesMoves = !view.dialog && view.map.destinations.length > 0;
  if (key === "Escape" && (view.mayCancel || armed || pencil || picked)) run(app, "cancel");
  else if (screen === "review" && key === "Escape") run(app, "leaveReview");
  else if (screen === "review" && /^Arrow(Left|Right)$/.test(key)) run(app, "stepBy", key === "ArrowLeft" ? -1 : 1);
  else if (takesMoves && (key === "f" || key === "c")) arm(app, key === "f" ? "fly" : "call");
  else if (screen === "hunt" && (key === "d" || key === "j")) run(app, "pencil", Number(key === "j"));
  else if (["hunt", "review", "question"].includes(screen) && /^[1-8]$/.test(key)) run(app, "pick", Number(key));
  else return false;
  return true;
}

/** @param {App} app @param {import("./engine.js").Action} action */
function arm(app, action) {
  app.choose({ armed: action });
  app.announce(app.state.words.say(`tip.${action}`));
}
