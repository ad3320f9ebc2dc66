//! What a teacher sets for a class, what comes back, and what a learner practises on.

mod activity;
mod class;
mod hand_in;
mod levels;
mod packing;
mod practice;
mod question;
mod quiz;

pub use activity::{Activity, HuntResult, Hunts};
pub use class::{Class, ClassReport, ConcernKind, Found, MOST_BYTES, Student, find_codes};
pub use hand_in::{HandIn, Item, Outcome, Slip, Work};
pub use levels::LEVELS;
pub use practice::{Puzzle, Puzzles, Task, Workbook};
pub use question::{Ask, Detail, Question, Sheet, Unaskable};
pub use quiz::{Paper, Quiz};
