/** The engine's methods that need the coach. The build cuts whatever only they use out of the front page's first load. */
export const COACH_METHODS = {
  Game: ["advice", "bestPlay", "deductions", "hint", "notes", "odds", "review", "rewind", "think"],
  Coaching: ["form", "nudges", "remarks", "why"],
  Session: [
    "checkRetry",
    "chooseDaily",
    "coaching",
    "dailyResult",
    "dealCode",
    "followActivity",
    "scoreForQuitting",
    "startAgain",
    "statistics",
  ],
  Setup: ["deal", "faults", "handIn", "items", "question", "quiz"],
};
/** Those that the front page calls only once it has the coach, if at all. Only a host's script makes a game from options, with `new Game`. */
export const COURSE_FUNCTIONS = ["game_new", "levels", "nextMistake", "nextPuzzle", "percent"];
