// Turns clicks, taps and keys into commands, one for each intent.

/** @typedef {(name: string, number: number) => void} Send */

/** Some touch browsers don't count taps, so a second one this soon and this near is taken as a double. */
const DOUBLE_TAP = { ms: 300, px: 12 };
/** In ms. Clicks that go on for longer are meant, and count again. */
const FLURRY = 700;

/**
 * Whatever has `data-do` sends that command, with the number in `data-to` or `data-step`.
 * A double click sends it once, unless it has `data-repeats` and took both clicks.
 * @param {HTMLElement} root @param {Send} send
 */
export function bindPointer(root, send) {
  let last = { timeStamp: -Infinity, clientX: 0, clientY: 0 };
  let touched = false;
  let countedAt = 0;
  let counted = "";
  root.addEventListener("pointerdown", (event) => {
    touched = event.pointerType === "touch";
  });
  root.addEventListener("mousedown", (event) => {
    // The second press of a double click would move the focus and select text.
    if (event.detail > 1 && !target(event, "textarea, input")) event.preventDefault();
  });
  root.addEventListener("click", (click) => {
    const near = Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY) < DOUBLE_TAP.px;
    const doubleTap = touched && click.detail > 0 && near && click.timeStamp - last.timeStamp < DOUBLE_TAP.ms;
    last = click;
    const control = target(click, "[data-do]")?.dataset;
    const isRepeat = click.detail === 2 || ((click.detail > 2 || doubleTap) && click.timeStamp - countedAt < FLURRY);
    const number = Number(control?.to ?? control?.step);
    if (isRepeat && (control?.repeats === undefined || counted !== `${control.do}${number}`)) return;
    countedAt = click.timeStamp;
    counted = `${control?.do}${number}`;
    if (control?.do) send(control.do, number);
    else if (!target(click, "dialog")) send("cancel", Number.NaN);
  });
  root.addEventListener("pointerover", (event) => {
    if (event.pointerType !== "mouse") return;
    send("point", Number(target(event, "[data-to]:not(path)")?.dataset.to));
  });
}

/**
 * Hears keys only while the focus is inside, and keeps from the host only those that `press` takes.
 * @param {HTMLElement} root @param {(key: string) => boolean} press
 */
export function bindKeys(root, press) {
  let taken = "";
  root.addEventListener("keydown", (event) => {
    const { key, code, repeat, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    // Other layouts have other letters on these keys, or need Shift for digits.
    const name = /^[a-z\d]$/i.test(key)
      ? key.toLowerCase()
      : (/^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? key);
    if (!repeat) taken = press(name) ? name : "";
    const pressesButton = (key === "Enter" || key === " ") && target(event, "button");
    if (name === taken || pressesButton) event.stopPropagation();
    if (name === taken || (repeat && key === "Enter")) event.preventDefault();
  });
}

/** A field sends its `data-typed` as it changes, and its `data-entered` on Enter. @param {HTMLElement} root @param {Send} send */
export function bindFields(root, send) {
  /** @param {string | undefined} command */
  const sendAny = (command) => command && send(command, Number.NaN);
  root.addEventListener("input", (event) => sendAny(target(event, "input")?.dataset.typed));
  root.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) sendAny(target(event, "input")?.dataset.entered);
  });
  // A host can't see that a field inside a shadow root has the focus, and would take typing for its own shortcuts.
  for (const type of ["keydown", "keypress", "keyup"])
    root.addEventListener(type, (event) => target(event, "input, textarea") && event.stopPropagation());
}

/** @param {Event} event @param {string} selector @returns {HTMLElement | null} */
function target(event, selector) {
  return /** @type {Element} */ (event.target).closest(selector);
}
