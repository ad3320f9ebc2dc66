// The levels, one after another, and the real hunt that ends them.
import { find } from "../../common/www/dom.js";
import { isAllSaved } from "../../common/www/storage.js";
import { levels } from "../../www/app/engine.js";
import { startPage } from "../../www/app/whole-page.js";
import { worded, words } from "./language.js";
import { pass } from "./record.js";
import { chapterName } from "./school.js";

/** Time to see the dogs come home, and for a double click to end. */
const PAUSE_MS = 1400;

/** @param {HTMLElement} element */
export function startLevels(element) {
  const all = levels();
  const current = () => all.find(({ number }) => number === Number.parseInt(String(element.getAttribute("level")), 10));
  startPage({
    worded,
    prepare(app) {
      const caption = () => {
        const level = current();
        return (
          level && words.say("school.caption", { number: level.number, all: all.length, chapter: chapterName(level) })
        );
      };
      const next = () => {
        const number = Number(current()?.number) + 1;
        if (number > all.length) return location.replace("?hunt");
        // In place of this one, so that Back leads to the school.
        history.replaceState(history.state, "", `?level=${number}`);
        return element.setAttribute("level", String(number));
      };
      app.update({ series: { caption, next } });
      element.addEventListener("answer", () => {
        const { level, marking } = app.state.sheet ?? {};
        if (level && marking?.right) pass(level.number);
        app.update({ isUnsaved: !isAllSaved() });
      });
    },
  });
}

/** @param {HTMLElement} element */
export function startHunt(element) {
  startPage({
    worded,
    prepare(app) {
      element.toggleAttribute("autostart", true);
      app.update({ hasLinks: parent === window });
      element.addEventListener(
        "turn",
        () => app.state.turn.event === "started" && app.notify(words.say("school.last-stop")),
        { once: true },
      );
    },
  });
  element.addEventListener("turn", (event) => {
    if (/** @type {CustomEvent} */ (event).detail.status.phase !== "won") return;
    pass("hunt");
    setTimeout(() => /** @type {HTMLDialogElement} */ (find(document, "#wings")).showModal(), PAUSE_MS);
  });
}
