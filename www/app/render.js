// Draws the state. Drawing asks nothing of the session, stores nothing, and may be done any number of times.
import { fill, find, showIf } from "../../common/www/dom.js";
import { showScreen } from "../../common/www/screen.js";
import { drawDialog } from "../dialogs/dialogs.js";
import { drawMap } from "../map/map.js";
import { drawMoves } from "../map/moves.js";
import { drawOdds } from "../map/odds.js";
import { drawOffer } from "../map/offer.js";
import { drawPencil } from "../map/pencil.js";
import { drawTrail } from "../map/trail.js";
import { drawCaption, drawTip } from "../screens/caption.js";
import { drawCard } from "../screens/card.js";
import { drawEnding } from "../screens/ending.js";
import { drawHunt } from "../screens/hunt.js";
import { drawReview } from "../screens/review.js";
import { drawStart } from "../screens/start.js";
import { settingsBlanks } from "./blanks.js";
import { hasChanged } from "./changed.js";

/** @import { PageState } from "./state.js" */

const REMEDY_LABELS = /** @type {const} */ ({
  discard: "notice.discard",
  carryOn: "start.carry-on",
  mendSeed: "seed.mend",
});

/** @param {import("./app.js").Parts} parts @param {PageState} state */
export function render({ root, course }, state) {
  const { view, words } = state;
  const { screen } = view;
  const box = find(root, ".game");
  const available = availableIn(state);
  box.removeAttribute("aria-busy");
  box.classList.toggle("dazed", available.dazed);
  if (hasChanged(find(box, ".table"), screen.name, available, Boolean(course)))
    showScreen(box, screen.name, { available });
  if (hasChanged(box, words.language, view.names, view.rules, Boolean(course))) {
    box.lang = words.language;
    words.fillIn(root, settingsBlanks(view, words.say));
  }
  fill(find(root, ".loading"), words.say("tip.thinking"));
  find(root, "[data-do=sound]").setAttribute("aria-pressed", String(state.isSoundOn));

  for (const draw of [drawMap, drawOffer, drawOdds, drawMoves, drawTrail, drawPencil]) draw(root, state);
  if (screen.name === "start") drawStart(root, screen, state);
  if (screen.name === "hunt") drawHunt(root, screen, state);
  if (screen.name === "ending") drawEnding(root, screen, state);
  if (screen.name === "review") drawReview(root, screen, state);
  for (const draw of [drawCard, drawCaption, drawTip, drawNotice]) draw(root, state);
  course?.drawCourse(root, state);
  drawDialog(root, state);
}

/** What each `data-needs` asks for. @param {PageState} state */
function availableIn({ view, hasLinks, isOnSite }) {
  const { screen } = view;
  const links = hasLinks && !view.activity;
  const site = links && isOnSite;
  const today = screen.name === "start" && Boolean(screen.today);
  return {
    loading: view.isWaiting,
    links,
    ownTab: hasLinks,
    site,
    today,
    newcomer: !today,
    newToFreePlay: view.isFreePlay && !today,
    newToSite: site && !today,
    backOnSite: site && today,
    sharing: hasLinks && view.mayShare,
    escapeRoom: site && screen.name === "ending" && screen.phase === "deported",
    wayHome: hasLinks && !view.isFreePlay,
    otherHunt: screen.name === "start" && screen.hasOtherHunt,
    guess: screen.name === "start" && screen.allowsGuess,
    review: screen.name === "ending" && screen.hasReview,
    dazed: screen.name === "hunt" && screen.status.dazed,
    senses: screen.name === "hunt" && !screen.status.dazed,
    freePlay: view.isFreePlay,
    activity: Boolean(view.activity),
    retry: view.mayRetry,
    leaving: view.mayLeave,
    coach: view.isCoachOn,
    coachOff: !view.isCoachOn,
    limit: view.rules.moveLimit,
  };
}

/** @param {ParentNode} root @param {PageState} state */
function drawNotice(root, { view: { notice }, words }) {
  const box = find(root, ".notice");
  showIf(box, notice);
  fill(find(box, "p"), words.format(notice?.text ?? ""));
  const button = find(box, "button");
  showIf(button, notice?.remedy);
  button.dataset.do = notice?.remedy ?? "";
  fill(button, notice?.remedy ? words.say(REMEDY_LABELS[notice.remedy]) : "");
}
