// Turns clicks and keys into commands.
import { find } from "../../common/www/dom.js";
import { bindKeys, bindPointer } from "../../common/www/input.js";
import { screenOf } from "./state.js";

/** @import { App } from "./app.js" */

/** @param {App} app */
export function bindInput(app) {
  const box = find(app.root, ".game");
  bindPointer(box, (command, number) => app.send(command, number));
  bindKeys(box, (key) => press(app, key));
}

/** Returns whether the key meant anything. @param {App} app @param {string} key */
function press(app, key) {
  const { dialog, armed, picked, picking, loading, card } = app.state;
  const screen = dialog ? "dialog" : screenOf(app.state);
  const takesMoves = screen === "hunt" || (screen === "question" && !picking);
  if (key === "Escape" && (dialog || armed || picked || loading || card)) app.send("cancel");
  else if (screen === "review" && key === "Escape") app.send("coach.leave");
  else if (screen === "review" && /^Arrow(Left|Right)$/.test(key))
    app.send("coach.stepBy", key === "ArrowLeft" ? -1 : 1);
  else if (takesMoves && (key === "f" || key === "c")) arm(app, key === "f" ? "fly" : "call");
  else if (screen === "hunt" && (key === "d" || key === "j")) app.send("pencil.take", Number(key === "j"));
  else if (["hunt", "review", "question"].includes(screen) && /^[1-8]$/.test(key)) app.send("pick", Number(key));
  else return false;
  return true;
}

/** @param {App} app @param {import("./engine.js").Action} action */
function arm(app, action) {
  const { picked, overview } = app.state;
  if (overview.destinations.some((state) => state === picked)) return app.send(action, picked);
  app.cancelChoice({ armed: action });
  return app.announce(app.state.words.say(`tip.${action}`));
}
