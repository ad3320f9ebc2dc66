// Explains each thing on the screen once, in the tip's place, when it first matters.
import { find } from "../../common/www/dom.js";
import { guide as sentences } from "../../text/en.json";
import look from "./guide.css";

/** @import { Feature } from "../app/features.js" */
/** @import { PageState } from "../app/state.js" */
/** @typedef {keyof typeof TOPICS} Topic */

/** When each matters. A turn explains the first that is still new. */
const TOPICS = /** @satisfies {Record<string, (state: PageState) => unknown>} */ ({
  why: ({ step }) => step !== undefined,
  par: ({ turn, step }) => turn.reveal && turn.status.moves > 0 && step === undefined,
  markers: () => true,
  missed: ({ turn }) => turn.event === "wrong-call",
  bolted: ({ turn }) => turn.event === "startled-dogs",
  faded: ({ overview }) => overview.notes.some(({ dogsRan, jarnabyRan }) => dogsRan || jarnabyRan),
  stamps: ({ overview }) => overview.notes.length > 1,
  landing: ({ turn }) => turn.status.barking,
  routes: ({ turn }) => turn.event === "flew",
  pencil: ({ turn }) => turn.event === "flew" && turn.status.moves > 5,
});
/** The rest are about colours and lines, which the markers' names give in words. */
const SPOKEN = ["why", "par", "bolted", "landing", "pencil"];

export { sentences };
export const styles = [look];

/** @type {Feature["commands"]} */
export const commands = {
  teach(app) {
    const [{ state }, { keeper }] = [app, app.visit];
    if (!state.hasBegun || state.topic || state.turn.status.location === null) return;
    const seen = keeper.jotted("guide");
    const topics = /** @type {Topic[]} */ (state.turn.reveal ? ["why", "par"] : Object.keys(TOPICS));
    const topic = topics.find((topic) => !seen.includes(topic) && TOPICS[topic](state));
    if (!topic) return;
    keeper.jot("guide", [...seen, topic]);
    app.update({ topic });
    if (SPOKEN.includes(topic))
      app.announce(`${find(app.root, ".announcer").textContent} ${state.words.say(`guide.${topic}`)}`);
  },
};

/** @type {Feature["tip"]} */
export const tip = ({ topic, armed, odds, isThinking, words }) =>
  topic && !armed && !odds && !isThinking ? words.say(`guide.${topic}`) : undefined;

/** @type {Feature["render"]} */
export const render = (root, state) => {
  find(root, ".game").dataset.topic = tip?.(state) ? state.topic : "";
};
