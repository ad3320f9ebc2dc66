// learn.html: the school's map, or whichever level, puzzle or hunt its address names.
import art from "../../common/www/art.svg";
import { find } from "../../common/www/dom.js";
import { failure } from "../../common/www/loading.js";
import { Setup, startEngine } from "../../www/app/engine.js";
import { browserPlaces } from "../../www/app/store.js";
import { pageElement, startPage } from "../../www/app/whole-page.js";
import { wordsFor } from "../../www/app/words.js";
import endings from "../../www/screens/endings.svg";
import { onLanguage, words } from "./language.js";
import { everyGame, levels, mistakes, puzzles } from "./places.js";
import { addressOf, showSchool } from "./school.js";
import wings from "./wings.svg";

/** Time to see the dogs come home, and for a double click to end. */
const PAUSE_MS = 1400;

const waiting = find(document, "#not-started");
const element = pageElement();
document.body.insertAdjacentHTML("beforeend", art + endings + wings);
waiting.dataset.say = "notice.loading";
onLanguage(words);
const starting = startEngine();
// A failure is explained in the player's language, so that comes first.
Promise.allSettled([starting, wordsFor(element, navigator.languages).then(onLanguage)])
  .then(() => starting)
  .then(start, (error) => waiting.replaceWith(failure(words.say("school.title"), error, words.say)));

function start() {
  const query = new URLSearchParams(location.search.toLowerCase());
  const address = new Setup([...new URLSearchParams(location.search)]);
  const given = new Map(address.given());
  element.hidden = false;
  if (given.has("save")) startPage({ isOnSite: true, onLanguage });
  else if (given.has("daily")) startPage({ isOnSite: true, kind: "dailyPuzzle", onLanguage });
  else if (given.has("level")) play("levels", "levels", levels, location.search);
  else if (query.has("hunt")) play("lastHunt", "levels", levels, "autostart");
  else if (query.has("puzzles")) play("puzzles", "practice", puzzles(address), location.search);
  else if (query.has("mistakes")) play("mistakes", "practice", mistakes, location.search);
  else showSchool();
  waiting.remove();
}

/**
 * @param {import("../../www/app/engine.js").HostKind} kind
 * @param {import("../../www/app/engine.js").Slot} slot The one that the school adds.
 * @param {import("../../www/app/store.js").Place} place
 * @param {string} query
 */
function play(kind, slot, place, query) {
  /** @type {typeof browserPlaces} */
  const places = (element, isFirst) => {
    const own = browserPlaces(element, isFirst).set(slot, place);
    return kind === "mistakes" ? own.set("everyGame", everyGame) : own;
  };
  startPage({ isOnSite: true, kind, places, onLanguage, onEvent }, query);
}

/** @param {import("../../www/app/engine.js").SessionEvent} event */
function onEvent(event) {
  if (event.name === "noMistakesLeft") showSchool(words.say("practice.none"));
  if (event.name === "schoolFinished")
    setTimeout(() => /** @type {HTMLDialogElement} */ (find(document, "#wings")).showModal(), PAUSE_MS);
  if (event.name !== "goTo") return;
  // Each stop takes the last one's place in the history, so that Back leads to the school.
  if (event.detail === "hunt") return location.replace(addressOf(event.detail));
  history.replaceState(history.state, "", addressOf(event.detail));
  element.setAttribute("level", String(event.detail));
}
