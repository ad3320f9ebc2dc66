// Starts the game, and says what each button and key does.
import { bindCommands } from "../../../common/www/companion/commands.js";
import { closeDialog, currentDialog, openDialog } from "../../../common/www/companion/dialogs.js";
import { launch } from "../../../common/www/companion/launch.js";
import art from "./art.svg";
import { bindCloseUp, controlsOf } from "./close-up.js";
import { engine } from "./engine.js";
import { Session } from "./session.js";

/** @type {Record<string, number>} */
const DIAL_KEYS = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 };

launch("escape", engine, art, () => {
  const session = new Session();
  const askAnswer = () => {
    openDialog("ask-answer");
    document.exitPointerLock?.();
  };
  const send = bindCommands(
    {
      play: () => session.play(false),
      playList: () => session.play(true),
      pause: () => session.pause(),
      resume: () => session.play(session.isFlat),
      switchMode: () => session.play(!session.isFlat),
      askRestart: () => openDialog("ask-restart"),
      again: () => [closeDialog(), session.again()],

      hint: () => (session.game.view().nextHintIsAnswer ? askAnswer() : session.act("hint")),
      nudge: () => [closeDialog(), session.act("remind")],
      answer: () => [closeDialog(), session.act("hint")],

      visit: (place) => session.visit(place),
      leavePlace: () => session.visit(),
      crouch: () => session.toggle("crouching"),
      hover: () => session.toggle("hovering"),
      use: (thing) => session.act("use", thing),
      useTarget: () => session.room.useTarget(),
      back: () => session.act("back"),
      type: (digit) => session.act("type", digit),
      dial: (steps) => session.act("dial", steps),
      set: () => session.act("set"),
      clear: () => session.act("clear"),
    },
    (why) => session.tell(why),
    () => session.catchUp(),
  );

  document.addEventListener("keydown", (event) => {
    if (!session.isPlaying || currentDialog() || event.ctrlKey || event.metaKey || event.altKey) return;
    const command = commandFor(event, session);
    if (command) event.preventDefault();
    if (command && (!event.repeat || command[0] === "dial")) send(...command);
  });
  document.addEventListener("visibilitychange", () => document.hidden && session.pause());
  addEventListener("pagehide", () => session.pause());
  bindCloseUp((steps) => send("dial", steps));
  session.open();
  session.catchUp();
});

/** @param {KeyboardEvent} event @param {Session} session @returns {[string, number?] | undefined} */
function commandFor({ key, code, target }, session) {
  const view = session.game.view();
  const [controls, digit] = [controlsOf(view), /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]];
  const isEnter = key === "Enter" && !(target instanceof HTMLButtonElement);
  if (controls === "keypad" && digit) return ["type", Number(digit)];
  if (controls === "dialling" && DIAL_KEYS[key]) return ["dial", DIAL_KEYS[key]];
  if (controls === "dialling" && isEnter) return ["set"];
  if (controls && key === "Backspace") return ["clear"];
  if (view.closeUp && (code === "KeyE" || key === "Escape")) return ["back"];
  if (!session.isFlat && !view.closeUp && (code === "KeyE" || isEnter)) return ["useTarget"];
  if (key === "?") return ["hint"];
  const command = { KeyC: "crouch", KeyH: "hover", KeyP: "pause", Escape: "pause" }[code];
  return command ? [command] : undefined;
}
