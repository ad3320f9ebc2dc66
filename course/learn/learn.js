// learn.html: the school's map, or whichever level, puzzle or hunt its address names.
import art from "../../common/www/art.svg";
import { find } from "../../common/www/dom.js";
import { failure } from "../../common/www/loading.js";
import { tagsFor } from "../../www/app/element.js";
import { Setup, startEngine } from "../../www/app/engine.js";
import { pageElement, startPage } from "../../www/app/whole-page.js";
import { wordsIn } from "../../www/app/words.js";
import scenes from "../../www/endings/scenes.svg";
import { worded, words } from "./language.js";
import { startHunt, startLevels } from "./lessons.js";
import { startMistakes, startPuzzles } from "./practice.js";
import { showSchool } from "./school.js";
import wings from "./wings.svg";

const [waiting, element] = [find(document, "#not-started"), pageElement()];
document.body.insertAdjacentHTML("beforeend", art + scenes + wings);
waiting.dataset.say = "notice.loading";
worded(words);
const starting = startEngine();
// A failure is explained in the player's language, so that comes first.
Promise.allSettled([starting, wordsIn(tagsFor(element, navigator.languages)).then(worded)])
  .then(() => starting)
  .then(start, (error) => waiting.replaceWith(failure(words.say("school.title"), error, words.say)));

async function start() {
  const query = new URLSearchParams(location.search.toLowerCase());
  const address = new Setup([...new URLSearchParams(location.search)]);
  const given = new Map(address.given());
  element.hidden = false;
  if (given.has("save")) startPage({ worded });
  else if (given.has("level")) startLevels(element);
  else if (query.has("hunt")) startHunt(element);
  else if (query.has("puzzles")) await startPuzzles(element, address);
  else if (query.has("mistakes")) await startMistakes(element);
  else showSchool();
  waiting.remove();
}
