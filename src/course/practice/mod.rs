//! Practice without end: sure-win puzzles, the daily one, and questions on the player's own mistakes.

mod daily;
mod history;
mod mistakes;
mod puzzles;
mod search;

pub use history::{PracticeHistory, PracticeQuestion};
pub use mistakes::own_hunts;
pub use puzzles::Puzzles;
pub use search::Puzzle;
