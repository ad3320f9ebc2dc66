// Opens a package. Its set hunts are dealt only where they will be recorded: anywhere else, it deals others or none.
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
  const release = !platform.hasOldCopy && (await claimActivity());
  if (!release) {
    // The platform's page keeps its copy of the record, and this mark, if only our frame is reloaded.
    Reflect.set(platform, "hasOldCopy", true);
    return banner.replaceGame("stop.elsewhere", "stop.elsewhere-advice");
  }
  if (!succeeded(platform.LMSInitialize(""))) {
    release();
    return banner.replaceGame("stop.refused", "stop.refused-advice");
  }
  const gradebook = new Gradebook(platform);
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
  const record = gradebook.begin(
    element.getAttribute("assignment") ?? "",
    setup,
    new Interactions(setup, gradebook, done),
    (isSaved) => banner.tell(isSaved ? "gradebook.saved" : "gradebook.failed"),
  );
  // The platform names the student, and keeps no other name that they type.
  const name = { read: () => [gradebook.studentName], write() {} };
  const places = () => temporaryPlaces().set("games", record).set("name", name);
  return startPage({ kind: "gradebook", places, onLanguage });
}

/** The teacher's rules, on a deal of its own and with no score. @param {Banner} banner @param {Key} why */
function practise(banner, why) {
  banner.tell(why);
  for (const setting of ["hunts", "puzzles", "chapter", "start"]) element.removeAttribute(setting);
  element.setAttribute("seed", `practice-${Math.random().toString(36).slice(2, 8)}`);
  startPage({ places: temporaryPlaces, onLanguage });
}

/** How the platform's record stands to this package, and how many of its hunts or questions still count. @param {Gradebook} gradebook @param {Setup} setup */
function standingOf(gradebook, setup) {
  const [stored] = gradebook.lines();
  if (!stored) return { standing: "open", done: 0 };
  if (gradebook.title && gradebook.title !== element.getAttribute("assignment"))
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
    if (!gradebook.isOpen) return;
    banner.replaceGame("farewell", `gradebook.left-${gradebook.finish()}`);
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
