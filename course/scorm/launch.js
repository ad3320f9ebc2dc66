// Opens a package. Its set hunts or questions are shown only where they will be recorded: anywhere else, it deals others or none.
import { find } from "../../common/www/dom.js";
import { startEngine } from "../../www/app/engine.js";
import { setupOf, temporaryPlaces } from "../../www/app/store.js";
import { pageElement, startPage } from "../../www/app/whole-page.js";
import { wordsFor } from "../../www/app/words.js";
import { Banner, choice, onLanguage } from "./banner.js";
import { Gradebook } from "./gradebook.js";
import { Interactions } from "./interactions.js";
import { claimActivity } from "./one-tab.js";
import { findPlatform, succeeded } from "./platform.js";

/** @import { Setup } from "../../www/app/engine.js" */
/** @import { Key } from "../../www/app/words.js" */

const element = pageElement();

export async function launchPackage() {
  onLanguage(await wordsFor(element, navigator.languages));
  const banner = new Banner();
  const platform = findPlatform();
  if (!platform) return practise(banner, "gradebook.absent");
  /** @type {Gradebook | undefined} */
  let opened;
  const turnAway = (/** @type {"elsewhere" | "stale"} */ why) => {
    opened?.stop();
    // The platform's page keeps its copy of the record, and this mark, if only our frame is reloaded.
    platform.hasOldCopy = why;
    banner.replaceGame(
      `stop.${why}`,
      why === "stale" && opened?.hasUnsaved ? "stop.stale-unsaved" : `stop.${why}-advice`,
    );
  };
  const release = !platform.hasOldCopy && (await claimActivity(() => turnAway("elsewhere")));
  if (!release) return turnAway(platform.hasOldCopy ?? "elsewhere");
  if (!succeeded(platform.LMSInitialize(""))) {
    release();
    return banner.replaceGame("stop.refused", "stop.refused-advice");
  }
  const gradebook = new Gradebook(platform);
  opened = gradebook;
  gradebook.onStale = () => {
    release();
    turnAway("stale");
  };
  if (gradebook.isVisiting) release();
  bindLeaving(banner, gradebook, release);

  // The game explains an engine that fails.
  if (!(await startEngine().catch(() => false))) return startPage({ onLanguage });
  const setup = setupOf(element);
  const { standing, done } = standingOf(gradebook, setup);
  if (gradebook.isVisiting && standing !== "done") return practise(banner, "gradebook.practice");
  if (gradebook.isVisiting) banner.tell("gradebook.visiting");
  if (standing === "outdated" || standing === "unreadable") {
    await new Promise((agree) =>
      banner.replaceGame(
        `stop.${standing}`,
        `stop.${standing}-advice`,
        choice("stop.afresh", () => agree(0)),
      ),
    );
    if (!gradebook.isOpen) return undefined;
    gradebook.clear();
    find(document, "main").replaceChildren(element);
  }
  const record = gradebook.begin(label(), setup, new Interactions(setup, gradebook, done), (isSaved) => {
    // Offline, the work is sent when the line is back. A course that refuses it may never take it, so play waits.
    element.inert = !isSaved && navigator.onLine;
    banner.tell(isSaved ? "gradebook.saved" : element.inert ? "gradebook.refused" : "gradebook.failed");
  });
  // The platform names the student, and keeps no other name that they type.
  const name = { read: () => [gradebook.studentName, gradebook.studentId], write() {} };
  const places = () => temporaryPlaces().set("games", record).set("name", name);
  return startPage({ kind: "gradebook", places, onLanguage });
}

/** What the platform keeps beside the record, for the settings that the record doesn't hold. */
function label() {
  const hunts = element.getAttribute("hunts");
  return [element.getAttribute("assignment"), hunts && `(hunts: ${Number(hunts)})`].filter(Boolean).join(" ");
}

/** The teacher's rules, on deals or puzzles of its own, and with nothing recorded. @param {Banner} banner @param {Key} why */
function practise(banner, why) {
  banner.tell(why);
  for (const setting of ["hunts", "start", "quiz"]) element.removeAttribute(setting);
  element.setAttribute("seed", `practice-${Math.random().toString(36).slice(2, 8)}`);
  startPage({ kind: "gradebook", places: temporaryPlaces, onLanguage });
}

/** How the platform's record stands to this package, and how many of its hunts or questions still count. @param {Gradebook} gradebook @param {Setup} setup */
function standingOf(gradebook, setup) {
  const [stored] = gradebook.lines();
  if (!stored) return { standing: "open", done: 0 };
  // Earlier releases stored the title alone.
  if (gradebook.title && ![label(), element.getAttribute("assignment")].includes(gradebook.title))
    return { standing: "outdated", done: 0 };
  try {
    const { isOutdated, toGo, scores } = setup.progress(stored);
    return isOutdated ? { standing: "outdated", done: 0 } : { standing: toGo ? "open" : "done", done: scores.length };
  } catch {
    return { standing: "unreadable", done: 0 };
  }
}

/** @param {Banner} banner @param {Gradebook} gradebook @param {() => void} release */
function bindLeaving(banner, gradebook, release) {
  const leave = () => {
    const outcome = gradebook.isOpen && gradebook.finish();
    if (outcome) banner.replaceGame("farewell", `gradebook.left-${outcome}`);
    release();
  };
  const anyway = Object.assign(choice("gradebook.leave-anyway", leave), { hidden: true, className: "anyway" });
  const exit = choice("gradebook.exit", () => {
    if (gradebook.send()) leave();
    else anyway.hidden = false;
  });
  banner.offer(exit, anyway);
  addEventListener("beforeunload", (event) => gradebook.send() || event.preventDefault());
  // Chrome drops what is sent on unload.
  addEventListener("pagehide", leave);
}
