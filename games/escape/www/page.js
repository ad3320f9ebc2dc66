// Starts the game, and says what each button and key does.
import { bindCommands } from "../../../common/www/companion/commands.js";
import { closeDialog, currentDialog, openDialog } from "../../../common/www/companion/dialogs.js";
import { launch } from "../../../common/www/companion/launch.js";
import { root } from "../../../common/www/companion/shell.js";
import { find } from "../../../common/www/dom.js";
import art from "./art.svg";
import { bindCloseUp, controlsOf } from "./close-up.js";
import { engine } from "./engine.js";
import { Session } from "./session.js";
import { walks } from "./steering.js";

const ONE_PRESS_MS = 100;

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

      hint() {
        if (!session.game.view().nextHintIsAnswer) session.act("hint");
        else if (session.game.hasFurtherCubeHint()) session.act("remind");
        else askAnswer();
      },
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
      erase: () => session.act("erase"),
    },
    (why) => session.tell(why),
    () => session.catchUp(),
  );

  let mouseFreedAt = -Infinity;
  document.addEventListener("pointerlockchange", ({ timeStamp }) => {
    if (!document.pointerLockElement) mouseFreedAt = timeStamp;
  });
  document.addEventListener("keydown", (event) => {
    // Some browsers pass on the Escape that freed the mouse, which has paused the game already.
    if (event.key === "Escape" && session.isPaused && event.timeStamp - mouseFreedAt < ONE_PRESS_MS) return;
    if (currentDialog() || event.ctrlKey || event.metaKey || event.altKey) return;
    const command = commandFor(event, session);
    if (command) event.preventDefault();
    if (command && (!event.repeat || command[0] === "dial")) send(...command);
  });
  // After a click, Enter would press the same button again, and not set the dial or use what is aimed at.
  find(root, ".play").addEventListener("click", ({ target, detail }) => {
    if (detail === 0 || !(/** @type {Element} */ (target).closest("[data-repeats], [aria-pressed]"))) return;
    const homes = ["[role=spinbutton]", ".view", ".news"].map((part) => find(root, part));
    homes.find((part) => part.offsetWidth > 0)?.focus({ preventScroll: true });
  });
  document.addEventListener("visibilitychange", () => document.hidden && session.pause());
  addEventListener("pagehide", () => session.pause());
  bindCloseUp((steps) => send("dial", steps));
  session.open();
  session.catchUp();
});

/** @param {KeyboardEvent} event @param {Session} session @returns {[string, number?] | undefined} */
function commandFor({ key, code, target }, session) {
  // Letters go by what is printed on them, but for those that walk, and for other alphabets.
  const letter = walks(code)
    ? ""
    : (/^[a-z]$/i.test(key) ? key : key.length === 1 && key > "~" ? code.replace("Key", "") : "").toLowerCase();
  if (!session.isPlaying) return session.isPaused && (letter === "p" || key === "Escape") ? ["resume"] : undefined;
  const view = session.game.view();
  const isUse = code === "KeyE" || letter === "e";
  const controls = controlsOf(view);
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  const isEnter = key === "Enter" && !(target instanceof HTMLButtonElement);
  if (controls === "keypad" && digit) return ["type", Number(digit)];
  if (controls === "dialling" && DIAL_KEYS[key]) return ["dial", DIAL_KEYS[key]];
  if (controls === "dialling" && isEnter) return ["set"];
  if (controls && key === "Backspace") return ["erase"];
  if (view.closeUp && (isUse || key === "Escape")) return ["back"];
  if (!session.isFlat && !view.closeUp && (isUse || isEnter)) return ["useTarget"];
  if (key === "?") return ["hint"];
  const command = key === "Escape" ? "pause" : { c: "crouch", h: "hover", p: "pause" }[letter];
  return command ? [command] : undefined;
}
