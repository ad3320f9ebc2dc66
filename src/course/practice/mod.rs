//! Practice without end: sure-win puzzles, and questions on the player's own mistakes.

mod mine;
mod mistakes;
mod puzzles;
mod workbook;

pub use mine::Puzzle;
pub use puzzles::Puzzles;
pub use workbook::{Task, Workbook};
