// Tells what has changed, in speech and in sound.
import { announce } from "../../../common/www/companion/shell.js";
import { synth } from "../../../common/www/companion/sound.js";
import { DEFEAT, READY, VICTORY } from "../../../common/www/synth.js";
import { isOver, presence } from "./words.js";

/** @import { Tune } from "../../../common/www/synth.js" */
/** @import { Shot } from "./engine.js" */
/** @import { Situation } from "./computer.js" */

/** @type {Record<string, Tune>} */
const TUNES = {
  miss: ["sine", 0.25, 0.3, [620]],
  hit: ["sawtooth", 0.35, 0.3, [130]],
  sunk: ["sawtooth", 0.22, 0.5, [150, 120, 90]],
};

/** @param {Shot} shot */
const tuneOf = ({ hit, sank }) => TUNES[sank !== null ? "sunk" : hit ? "hit" : "miss"];

/** @param {Situation} now @param {Situation} [before] */
export function commentOn(now, before) {
  const view = now.view;
  const old = before?.view;
  const news = view.news.filter(({ text }) => !old?.news.some((told) => told.text === text));
  const hasMovedOn = news.length > 0 || view.phase !== old?.phase;
  const hasArrived = now.match?.opponent === "here" && before && before.match?.opponent !== "here";
  const aside = before && presence(before) === presence(now) ? "" : presence(now);
  const isBack = before?.match?.isConnected === false && now.match?.isConnected;
  const speech = [
    isBack && "Connected again.",
    ...news.map(({ text }) => text),
    (hasMovedOn || isBack) && view.message,
    hasArrived && "Your friend is here.",
    aside,
  ];
  if (speech.some(Boolean)) announce(speech.filter(Boolean).join(" "));

  if (!old || !(hasMovedOn || hasArrived)) return;
  const shots = news.flatMap(({ by }) => (by === view.side ? view.theirs : view.yours).shots.slice(-1));
  const ending = view.phase === "won" ? VICTORY : DEFEAT;
  synth.perform([...shots.map(tuneOf), isOver(view) && hasMovedOn ? ending : shots.length > 0 ? undefined : READY]);
}
