/** The engine's methods that need the coach. The build cuts whatever only they use out of the front page's first load. */
export const COACH_METHODS = {
  Game: ["advice", "bestPlay", "deductions", "hint", "odds", "review", "rewind", "think"],
  Coaching: ["form", "nudges", "remarks", "why"],
  Session: [
    "checkRetry",
    "chooseDaily",
    "dailyResult",
    "followActivity",
    "scoreForQuitting",
    "startAgain",
    "statistics",
  ],
  Setup: ["handIn", "items", "question", "quiz"],
};
/** Those that the front page never calls. Only a host's script makes a game from options, with `new Game`. */
export const COURSE_FUNCTIONS = ["game_new", "levels", "nextMistake", "nextPuzzle"];
