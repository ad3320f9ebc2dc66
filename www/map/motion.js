// Motion. The picture is already complete when this runs, so nothing waits for it.

import { art, find, html, icon, svg } from "../../common/www/dom.js";
import { PORTRAITS } from "../screens/portraits.js";
import { headingOnArc, pointOnArc } from "./arcs.js";
import { WIDTH } from "./geography.js";
import { arcBetween, placeOn } from "./positions.js";

/** @import { ShownTurn } from "../app/engine.js" */
/** @import { Arc } from "./arcs.js" */

const TRAVEL_MS = 650;
/** The picture is painted a frame before anything flies over it, since both would not fit in one. */
const HEAD_START_MS = 1;

/** @param {ParentNode} root @param {ShownTurn} turn */
export function animate(root, turn) {
  const { move, event, status, from } = turn;
  const isOver = status.phase !== "playing";
  const layer = find(root, ".effects");
  layer.replaceChildren();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;

  const news = find(root, isOver ? ".ending" : ".news");
  news.animate({ translate: ["0 .5em", "0 0"] }, { duration: 250, easing: "ease-out" });
  if (event === "not-connected") return;

  const arc = move && from ? arcBetween(from, move.state) : undefined;
  const isFlight = arc && move?.action === "fly";
  if (isFlight) find(root, ".marker.here .roundel svg").animate({ visibility: ["hidden", "hidden"] }, TRAVEL_MS);

  // The next move clears the layer, and with it whatever is still to come.
  const clock = layer.appendChild(sprite("clock"));
  /** @param {number} delay @param {() => void} act */
  const after = (delay, act) => {
    clock.animate(null, delay).onfinish = () => clock.isConnected && act();
  };
  after(HEAD_START_MS, () => {
    if (isFlight) travel(layer, sprite("flying", icon("plane")), arc, 0);
    else if (arc) for (const delay of [0, 110, 220]) travel(layer, sprite("ripple"), arc, delay);
  });
  if (!isOver) after(arc ? TRAVEL_MS * 0.8 : HEAD_START_MS, () => arrive(layer, turn));
}

/** @param {Element} layer @param {ShownTurn} turn */
function arrive(layer, { move, event, status }) {
  const portrait = PORTRAITS[event];
  if (move && portrait) popUp(layer, portrait, move.state);
  if (status.location === null) return;
  if (status.barking) pulse(layer, "barking", status.location, 0);
  if (status.music) pulse(layer, "music", status.location, 450);
}

/** @param {string} kind @param {Element[]} drawings */
function sprite(kind, ...drawings) {
  return html("i", { class: kind }, ...drawings);
}

/** @param {Element} layer @param {HTMLElement} piece @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
function show(layer, piece, frames, timing) {
  layer.append(piece);
  piece.animate(frames, timing).onfinish = () => piece.remove();
}

/** @param {Element} layer @param {HTMLElement} piece @param {Arc} arc @param {number} delay */
function travel(layer, piece, arc, delay) {
  const first = headingOnArc(arc, 0);
  const frames = Array.from({ length: 9 }, (_, step) => {
    const t = step / 8;
    // Measured from the first heading, so that passing due west doesn't spin the piece round.
    const turned = ((headingOnArc(arc, t) - first + 3 * Math.PI) % (2 * Math.PI)) - Math.PI;
    const scale = 1 + 0.5 * Math.sin(t * Math.PI);
    const [x, y] = pointOnArc(arc, t).map((distance) => distance / WIDTH);
    return {
      translate: `calc(var(--width) * ${x}) calc(var(--width) * ${y})`,
      rotate: `${first + turned}rad`,
      scale,
      opacity: 1,
    };
  });
  show(layer, piece, frames, { duration: TRAVEL_MS, delay, easing: "ease-in-out" });
}

/** A portrait that pops up on a state. It leaves straight upwards, which gives no direction away. @param {Element} layer @param {string} portrait @param {number} state */
function popUp(layer, portrait, state) {
  const frames = [
    { scale: 0, opacity: 1 },
    { scale: 1.1, rotate: "-8deg", offset: 0.15 },
    { scale: 1, rotate: "6deg", offset: 0.4 },
    { scale: 1, rotate: "-4deg", translate: "0 0", opacity: 1, offset: 0.8 },
    { scale: 0.3, translate: "0 -2em", opacity: 0 },
  ];
  const drawing = svg("svg", { class: "drawn", viewBox: "0 0 100 100" }, art(portrait));
  show(layer, placeOn(sprite("pop-up", drawing), state), frames, { duration: 1500 });
}

/** Plain rings, since anything that drifts looks like a direction. @param {Element} layer @param {"barking" | "music"} clue @param {number} state @param {number} delay */
function pulse(layer, clue, state, delay) {
  const frames = [
    { scale: 0.25, opacity: 1 },
    { opacity: 0.9, offset: 0.5 },
    { scale: 1, opacity: 0 },
  ];
  const timing = { duration: 1300, delay, iterations: 3, easing: "ease-out" };
  show(layer, placeOn(sprite(`pulse ${clue}`), state), frames, timing);
  layer.parentElement?.querySelector(`.here .stamp.${clue}`)?.animate({ scale: [1, 1.5, 1, 1] }, timing);
}
