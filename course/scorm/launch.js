// Opens a package. Its set hunts are dealt only where they will be recorded: anywhere else, it deals others or none.
import { find } from "../../common/www/dom.js";
import { patiently } from "../../common/www/patience.js";
import { tagsFor } from "../../www/app/element.js";
import { Session, startEngine } from "../../www/app/engine.js";
import { setupOf } from "../../www/app/storage.js";
import { pageElement, startPage } from "../../www/app/whole-page.js";
import { wordsIn } from "../../www/app/words.js";
import { Banner, choice, worded } from "./banner.js";
import { Gradebook } from "./gradebook.js";
import { Interactions } from "./interactions.js";
import { claimActivity } from "./one-tab.js";
import { findPlatform, succeeded } from "./platform.js";

/** @import { Key } from "./banner.js" */

const element = pageElement();

export async function launchPackage() {
  worded(await wordsIn(tagsFor(element, navigator.languages)));
  const [banner, platform] = [new Banner(), findPlatform()];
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

  const { standing, done } = await standingOf(gradebook);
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
  const interactions = new Interactions(element, gradebook, done);
  gradebook.begin(element.getAttribute("assignment") ?? "", interactions, (isSaved) =>
    banner.tell(isSaved ? "gradebook.saved" : "gradebook.failed"),
  );
  return startPage({ store: gradebook, worded });
}

/** The teacher's rules, on a deal of its own and with no score. @param {Banner} banner @param {Key} why */
function practise(banner, why) {
  banner.tell(why);
  for (const setting of ["hunts", "puzzles", "chapter", "start"]) element.removeAttribute(setting);
  element.setAttribute("seed", `practice-${Math.random().toString(36).slice(2, 8)}`);
  startPage({ store: { lines: () => [], keep() {} }, worded });
}

/** How the platform's record stands to this package, and how much of it goes on. @param {Gradebook} gradebook */
async function standingOf(gradebook) {
  const [stored] = gradebook.lines();
  // The game explains an engine that fails.
  if (!stored || !(await startEngine().catch(() => false))) return { standing: "open", done: 0 };
  const progress = await progressIn(stored).catch(() => undefined);
  const isRetitled = gradebook.title && gradebook.title !== element.getAttribute("assignment");
  if (progress?.isOutdated || isRetitled) return { standing: "outdated", done: 0 };
  if (!progress) return { standing: "unreadable", done: 0 };
  return { standing: progress.toGo === 0 ? "done" : "open", done: progress.results?.length ?? 0 };
}

/** Nothing, or an error, if it can't be read. @param {string} stored */
async function progressIn(stored) {
  const setup = setupOf(element);
  const quiz = await patiently(() => setup.quiz(stored, 0, ""));
  if (quiz) return quiz;
  const session = new Session(setup, true);
  session.reopen(stored);
  const { origin, activity } = session.overview();
  return origin === "unreadable" ? undefined : { ...activity, isOutdated: origin === "outdated" };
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
