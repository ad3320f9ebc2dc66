// Draws the state. Drawing asks nothing of the game, stores nothing, and may be done any number of times.
import { fill, find, findAll, showIf } from "../../common/www/dom.js";
import { showScreen } from "../../common/www/screen.js";
import { drawMap, pictureOf } from "../map/map.js";
import { drawOffer } from "../map/offer.js";
import { drawCaption } from "../panel/caption.js";
import { drawEnding } from "../panel/ending.js";
import { drawPanel } from "../panel/panel.js";
import { drawStories } from "../panel/story.js";
import { tipOf } from "../panel/tip.js";
import { settingsBlanks } from "./blanks.js";
import { hasChanged } from "./changed.js";
import { screenOf } from "./state.js";

/** @import { PageState } from "./state.js" */

/** @param {ShadowRoot} root @param {PageState} state */
export function render(root, state) {
  const [box, screen] = [find(root, ".game"), screenOf(state)];
  const features = Object.values(state.features);
  box.removeAttribute("aria-busy");
  box.classList.toggle("dazed", screen === "hunt" && state.turn.status.location === null);
  const available = availableIn(state);
  if (hasChanged(find(box, ".table"), screen, state.features, ...Object.values(available)))
    showScreen(box, screen, { available });
  if (hasChanged(box, state.words, state.settings, state.features)) drawFixedWords(root, state);

  drawCaption(find(root, ".caption"), state);
  if (screen === "start") drawStart(root, state);
  drawMap(root, state, features.map((feature) => feature.picture?.(state)).find(Boolean) ?? pictureOf(state));
  drawOffer(root, state);
  if (screen === "hunt") drawPanel(root, state);
  if (screen === "ending") drawEnding(root, state);
  drawStories(root, state);
  const tip = features.map((feature) => feature.tip?.(state)).find(Boolean) ?? (screen === "hunt" && tipOf(state));
  fill(find(root, ".tip"), ...(tip ? [tip] : []));
  find(root, ".tip").classList.toggle("armed", Boolean(state.armed));
  for (const feature of features) feature.render?.(root, state);
  drawNotice(find(root, ".notice"), state);
  drawDialogs(root, state);
}

/** What each `data-needs` asks for. @param {PageState} state */
function availableIn({ loading, overview, settings, hasLinks, turn, otherHunt, earlier }) {
  const links = hasLinks && !overview.activity;
  return {
    loading,
    links,
    escape: links && turn.status.phase === "deported",
    wayHome: hasLinks && !overview.isFreePlay,
    otherHunt,
    freePlay: overview.isFreePlay,
    activity: Boolean(overview.activity),
    scoring: overview.isScoring,
    practice: !overview.isScoring && !earlier,
    dazed: turn.status.location === null,
    senses: turn.status.location !== null,
    coach: overview.isCoachOn,
    coachOff: !overview.isCoachOn,
    spare: settings.rules.callsToLose > 1,
    limit: settings.rules.moveLimit,
    moves: turn.status.moves > 0,
  };
}

/** Those that no move changes. @param {ShadowRoot} root @param {PageState} state */
function drawFixedWords(root, { words, settings }) {
  find(root, ".game").lang = words.language;
  words.fillIn(root, settingsBlanks(settings, words.say));
}

/** @param {ShadowRoot} root @param {PageState} state */
function drawStart(root, { words, settings, overview: { isShared, turnCount, activity } }) {
  const isUnderWay = turnCount > 1 || activity?.results.length;
  fill(find(root, ".start h2"), words.say(isShared ? "start.shared" : "start.headline"));
  fill(find(root, "[data-do=play]"), words.say(isUnderWay ? "start.carry-on" : "start.play"));
  for (const preset of findAll(root, ".presets button")) {
    preset.setAttribute("aria-pressed", String(preset.dataset.preset === settings.preset));
  }
}

/** @param {HTMLElement} box @param {PageState} state */
function drawNotice(box, { notice, words }) {
  showIf(box, notice);
  fill(find(box, "p"), words.told(notice?.text ?? ""));
  const button = find(box, "button");
  showIf(button, notice?.remedy);
  button.dataset.do = notice?.remedy?.command;
  fill(button, notice?.remedy ? words.say(notice.remedy.label) : "");
}

/** They cover the game alone. A modal one would freeze the page that it is embedded in. @param {ShadowRoot} root @param {PageState} state */
function drawDialogs(root, { dialog }) {
  const table = find(root, ".table");
  const [open, wanted] = ["[open]", `.${dialog}`].map(
    (which) => /** @type {HTMLDialogElement | null} */ (root.querySelector(`dialog${which}`)),
  );
  if (open === wanted) return;
  // Closing gives the focus back to the button that opened it, which must not be inert by then.
  table.inert = false;
  open?.close();
  wanted?.show();
  table.inert = Boolean(wanted);
}
