// What the settings put into the sentences that explain the game.

/**
 * @param {Pick<import("./engine.js").Settings, "names" | "rules">} settings
 * @param {(key: "count.good-calls" | "count.wrong-calls" | "count.flights", blanks: { count: number }) => string} say
 */
export function settingsBlanks({ names, rules }, say) {
  return {
    first: names.dogs[0],
    second: names.dogs[1],
    villain: names.villain,
    good: say("count.good-calls", { count: rules.callsToWin }),
    wrong: say("count.wrong-calls", { count: rules.callsToLose }),
    flights: say("count.flights", { count: rules.dazeMoves }),
    count: rules.moveLimit ?? 0,
  };
}
