// workshop.html: write a bot, run it, and see how it played. Code runs only from `run`, which only a press calls.
import art from "../../common/www/art.svg";
import { fill, find, showIf } from "../../common/www/dom.js";
import { messageOf } from "../../common/www/errors.js";
import { failure } from "../../common/www/loading.js";
import { startEngine } from "../../www/app/engine.js";
import { Deals } from "./deals.js";
import { Desk } from "./desk.js";
import { LANGUAGES } from "./kits.js";
import { drawGoals, drawReport } from "./report.js";
import { Runner } from "./runner.js";
import { drawTrouble, lineOf } from "./trouble.js";
import { showWatching, watch } from "./watch.js";

/** @import { Clip } from "./report.js" */
/** @import { Ending } from "./runner.js" */

const GAMES = 1000;
const runners = { python: new Runner("python"), javascript: new Runner("javascript") };
const [runButton, stopButton, report] = ["#run", "#stop", "#report"].map((part) => find(document, part));
/** There while a bot is running. @type {AbortController | undefined} */
let running;
/** @type {Clip | undefined} */
let watched;

document.body.insertAdjacentHTML("beforeend", art);
const waiting = find(document, "#not-started");
waiting.textContent = "Loading…";
await startEngine().catch((error) => {
  waiting.replaceWith(failure("The workshop", error));
  // Nothing below can work.
  return new Promise(() => {});
});
waiting.remove();
showIf(find(document, "#bench"), true);

const deals = new Deals(showCommand);
const desk = new Desk(runAll, showCommand);
showCommand();
drawGoals([]);
runButton.onclick = runAll;
stopButton.onclick = () => running?.abort();
find(document, "#again").onclick = runWatched;
find(document, "#back").onclick = showReport;
addEventListener("popstate", () => find(document, "#watch").hidden || showReport());

function showReport() {
  showWatching(false);
  find(document, "#outcome").focus();
}

function showCommand() {
  const { runner, file } = LANGUAGES[desk.language];
  deals.check();
  fill(find(document, "#command"), `find-your-dogs mark ${deals.flags} -- ${runner} ${file}`);
}

async function runAll() {
  const deal = deals.check();
  if (running) return;
  if (!deal) return find(document, "#seed").focus();
  showWatching(false);
  const { language } = desk;
  fill(
    find(report, "#marked"),
    `The ${LANGUAGES[language].title} code as it was at ${new Date().toLocaleTimeString()}, on the seed ${deals.seed}.`,
  );
  const ending = await run(deal, GAMES, (standing) => {
    showIf(find(document, "#welcome"), false);
    drawReport(report, standing.report);
  });
  if (!ending?.report) return;
  const { printed = {}, goals = [] } = ending;
  drawReport(report, ending.report, (clip) => show(clip, printed[clip.hunt] ?? [], language));
  drawGoals(goals);
  find(document, "#results").scrollIntoView({ block: "nearest" });
}

async function runWatched() {
  if (running || !watched) return;
  const { hunt, code } = watched;
  const { language } = desk;
  const ending = await run(code, 1, () => {}, hunt);
  const played = ending?.report?.fault ?? ending?.report?.worst[0];
  if (played)
    show({ hunt, code: played.code, step: ending?.report?.fault ? Infinity : 0 }, ending?.printed?.[1] ?? [], language);
}

/** @param {Clip} clip @param {string[]} printed @param {import("./kits.js").Language} language */
function show(clip, printed, language) {
  watched = clip;
  watch(clip, printed, language);
  find(document, "#watch h2").focus();
}

/**
 * Runs the code as it stands, and shows its progress and any trouble. Returns nothing if the language can't be loaded.
 * @param {string} deal @param {number} games @param {(standing: import("./worker/table.js").Standing) => void} playing
 * @param {number} [alone] The number of the hunt, if it is run by itself.
 */
async function run(deal, games, playing, alone) {
  const { language, editor, code: source } = desk;
  const { title } = LANGUAGES[desk.language];
  running = new AbortController();
  showRunning();
  editor.blame();
  showIf(find(document, "#trouble"), false);
  /** @type {import("./runner.js").Listener} */
  const listener = {
    downloading: (done, all) => showProgress(`Downloading ${title}…`, done / all),
    starting: () => showProgress(`Starting ${title}…`),
    playing(standing) {
      showProgress("Playing…", standing.report.games / games);
      playing(standing);
    },
  };
  try {
    const ending = await runners[language].run({ source, deal, games }, listener, running.signal);
    // Its line numbers are those of the code that ran.
    if (editor.code === source) editor.blame(lineOf(ending));
    const trouble = drawTrouble(
      ending,
      language,
      {
        goTo: (line) => editor.goTo(line),
        watch: (clip) => show({ ...clip, hunt: alone ?? clip.hunt }, ending.printed?.[clip.hunt] ?? [], language),
      },
      alone,
    );
    showStatus(
      ending.cut === "stopped" ? "Stopped." : trouble ? "Your bot ran into trouble." : "Done.",
      trouble ?? summary(ending),
    );
    return ending;
  } catch (error) {
    showStatus(`${title} can't be loaded: ${messageOf(error)} Check your connection, and press Run again.`);
    return undefined;
  } finally {
    running = undefined;
    showRunning();
  }
}

/** @param {Ending} ending */
const summary = ({ report }) => (report ? `Wins: ${report.wins}.` : "");

function showRunning() {
  const hadFocus = document.activeElement === (running ? runButton : stopButton);
  for (const button of [runButton, find(document, "#again")]) button.toggleAttribute("disabled", Boolean(running));
  stopButton.toggleAttribute("disabled", !running);
  showIf(find(document, "progress"), running);
  if (hadFocus && !running) runButton.focus({ preventScroll: true });
  // One more Enter on Stop would end the run at once, so the focus waits between the two.
  else if (hadFocus) find(document, "#status").focus({ preventScroll: true });
}

/** @param {string} text @param {number} [share] Missing where it is not known. */
function showProgress(text, share) {
  const bar = find(document, "progress");
  if (share === undefined) bar.removeAttribute("value");
  else bar.setAttribute("value", String(share));
  showStatus(text);
}

/** @param {string} text @param {string} spoken What screen readers hear too. */
function showStatus(text, spoken = "") {
  fill(find(document, "#status span"), text);
  fill(find(document, "#status .unseen"), spoken);
}
