// The stamp that shows how a daily hunt or puzzle went.
import { html, icon } from "../../common/www/dom.js";

/** @param {"hunt" | "puzzle"} kind @param {import("../app/engine.js").DailyState} state */
export const dailyStamp = (kind, state) =>
  html(
    "i",
    { class: "daily-stamp", "data-kind": kind, "data-standing": state },
    icon(state === "lost" ? "cross" : kind === "hunt" ? "paw" : "star"),
  );
