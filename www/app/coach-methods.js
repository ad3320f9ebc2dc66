/** The engine's methods that need the coach. The build cuts whatever only they use out of the front page's first load. */
export const COACH_METHODS = {
  Game: ["advice", "bestPlay", "hint", "odds", "review", "think"],
  Session: ["followActivity", "scoreForQuitting", "statistics"],
};
