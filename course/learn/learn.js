// learn.html: the school's map, or whichever level, puzzle or hunt its address names.
import art from "../../common/www/art.svg";
import { find } from "../../common/www/dom.js";
import { failure } from "../../common/www/loading.js";
import { levels, school } from "../../text/en.json";
import { Setup, startEngine } from "../../www/app/engine.js";
import { startPage } from "../../www/app/whole-page.js";
import { words } from "../../www/app/words.js";
import scenes from "../../www/endings/scenes.svg";
import { startHunt, startLevels } from "./lessons.js";
import { startMistakes, startPuzzles } from "./practice.js";
import { showSchool } from "./school.js";
import wings from "./wings.svg";

words.learn({ ...levels, ...school });
words.fillIn(document, {});
document.body.insertAdjacentHTML("beforeend", art + scenes + wings);
const waiting = find(document, "#not-started");
waiting.textContent = words.say("notice.loading");
startEngine().then(start, (error) => waiting.replaceWith(failure(words.say("school.title"), error)));

async function start() {
  const query = new URLSearchParams(location.search.toLowerCase());
  const address = new Setup([...new URLSearchParams(location.search)]);
  const given = new Map(address.given());
  const element = find(document, "find-your-dogs");
  element.hidden = false;
  if (given.has("save")) startPage();
  else if (given.has("level")) startLevels(element);
  else if (query.has("hunt")) startHunt(element);
  else if (query.has("puzzles")) await startPuzzles(element, address);
  else if (query.has("mistakes")) await startMistakes(element);
  else showSchool();
  waiting.remove();
}
