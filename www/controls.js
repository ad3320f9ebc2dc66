// What each button and key does.

import { askHint, openReview, solved } from "./coach.js";
import { find, redraw } from "./common/www/dom.js";
import { bindKeys, bindPointer } from "./common/www/input.js";
import { highlightRoutes } from "./map.js";
import { linkToHunt, siteLink } from "./options.js";
import { story } from "./panel.js";
import { attempts } from "./results.js";
import { PRESETS } from "./words.js";

/** @import { Session } from "./session.js" */
/** @import { View } from "./view.js" */

/** @param {View} view @param {() => Session} session The element's current one. */
export function bindControls(view, session) {
  const { root, dialogs } = view;
  const game = () => session().game;

  /** @type {Record<string, (state: number) => unknown>} */
  const commands = {
    play: () => session().begin(),
    offer: (state) => (view.armed ? game()[view.armed](state) : view.pick(state)),
    point: (state) => highlightRoutes(root, view.offer.state ?? state),
    cancel: () => (dialogs.isOpen ? dialogs.close() : view.cancel()),
    fly: (state) => game().fly(state),
    call: (state) => game().call(state),
    askReset: () => open("ask-reset"),
    reset: () => game().reset(),
    askQuit: () => open("ask-quit"),
    quit: () => game().quit(),
    playAgain: () => session().playAgain(),
    rules: () => open("rules"),
    logbook: () => redraw(find(open("logbook"), ".story"), ...story(game().log(), game().turn())),
    dismiss: () => view.notify(""),
    discard: () => session().discardUnreadable(),
    async sound() {
      const extras = await view.loadExtras();
      view.sound ??= extras && new extras.Sound();
      find(root, "[data-do=sound]").setAttribute("aria-pressed", String(Boolean(view.sound?.toggle())));
    },
    async share() {
      const attempt = session().dailyAttempt();
      const extras = await view.loadExtras();
      if (attempt && (await solved(attempt))) await offerCopy("daily", siteLink(), extras?.dailyResult(attempt));
      else await offerCopy("hunt", linkToHunt(game()));
    },

    home: () => session().choose(game().settings().preset),
    preset: (index) => session().choose(PRESETS[index]),
    daily: () => session().daily(),
    statistics: async () => (await view.loadExtras())?.drawStatistics(open("statistics"), attempts()),

    results() {
      session().activity?.drawResults(find(root, "dialog.results"));
      open("results");
    },
    startAgain: () => session().startActivityAgain(),

    hint: () => askHint(view, game()),
    odds: () => view.scene && view.show({ ...view.scene, odds: view.scene.odds ? undefined : game().odds() }),
    review: () => openReview(view, game()),
    step: (index) => view.showReview(index),
    stepBy: (change) => view.showReview((view.step ?? 0) + change),
    retry: () => game().rewind(view.step ?? 0),
    shareReview: () => offerCopy("review", siteLink(`?save=${game().save()}&review`)),
    leaveReview: () => view.scene && view.show(view.scene),
  };

  /** @param {"hunt" | "review" | "daily"} kind @param {string} link @param {string} [result] */
  async function offerCopy(kind, link, result) {
    const extras = await view.loadExtras();
    if (extras) view.announce(await extras.shareText(open("share"), kind, link, result));
  }

  /** @param {string} dialog */
  function open(dialog) {
    view.cancel();
    return dialogs.open(dialog);
  }

  /** Returns whether the key meant anything. @param {string} key */
  function press(key) {
    if (key === "Escape" && (dialogs.isOpen || view.armed || view.offer.state)) commands.cancel(0);
    else if (dialogs.isOpen) return false;
    else if (view.step !== undefined && key === "Escape") commands.leaveReview(0);
    else if (view.step !== undefined && /^Arrow(Left|Right)$/.test(key)) commands.stepBy(key === "ArrowLeft" ? -1 : 1);
    else if (view.scene?.turn.status.phase !== "playing") return false;
    else if (key === "f" || key === "c") view.arm(key === "f" ? "fly" : "call");
    else if (/^[1-8]$/.test(key)) commands.offer(Number(key));
    else return false;
    return true;
  }

  bindPointer(root, (name, state) => commands[name](state));
  bindKeys(root, press);
}
