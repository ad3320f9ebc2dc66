// Questions a seed that ends in punctuation. Seeds are frozen, so only the player can drop it.
import { seeds as sentences } from "../../text/en.json";

export { sentences };

/** @type {import("../app/features.js").Feature["commands"]} */
export const commands = {
  question(app) {
    const { address, words, settings, notice, turn } = app.state;
    // A player who has moved has chosen.
    if (notice?.remedy?.command === "discard" || turn.status.moves > 0) return;
    const blanks = { seed: settings.seed, likelier: String(address?.likelierSeed()) };
    app.notify(words.say("seed.doubtful", blanks), { command: "seeds.mend", label: "seed.mend" });
  },
  mend({ state: { address } }) {
    const mended = new URLSearchParams(address?.given());
    mended.set("seed", String(address?.likelierSeed()));
    location.replace(`?${mended}`);
  },
};
