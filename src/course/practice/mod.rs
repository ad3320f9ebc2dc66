//! Practice without end: sure-win puzzles, the daily one, questions on the player's own mistakes, and those for a quiz.

mod daily;
mod history;
mod ideas;
mod mistakes;
mod puzzles;
mod search;

pub use history::{PracticeHistory, PracticeQuestion};
pub use ideas::Idea;
pub use mistakes::own_hunts;
pub use puzzles::Puzzles;
pub use search::Puzzle;
