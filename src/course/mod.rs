//! What a teacher sets for a class, and what a learner practises on.

mod activity;
mod levels;
mod practice;
mod question;

pub use activity::{Activity, HuntResult, Hunts};
pub use levels::LEVELS;
pub use practice::{Puzzle, Puzzles, Task, Workbook};
pub use question::{Ask, Detail, Question, Sheet, Unaskable};
