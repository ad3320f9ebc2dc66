/** The engine's methods that need the coach. The build cuts whatever only they use out of the front page's first load. */
export const COACH_METHODS = {
  Game: ["advice", "bestPlay", "deductions", "hint", "odds", "review", "think"],
  Coaching: ["form", "nudges", "remarks", "why"],
  Session: ["followActivity", "scoreForQuitting", "statistics"],
  Setup: ["handIn", "items", "question", "quiz"],
};
/** Those that the front page never calls. */
export const COURSE_FUNCTIONS = ["levels", "nextMistake", "nextPuzzle"];
