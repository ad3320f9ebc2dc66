//! What a teacher sets for a class, what comes back, and what a learner practises on.

pub(crate) mod activity;
pub(crate) mod hand_in;
mod levels;
pub(crate) mod packing;
mod practice;
mod question;
mod school;

pub use activity::{Activity, HuntResult, Hunts, MarkedItem, MistakeKind, Outcome, Questions};
pub use hand_in::{Author, HandIn};
pub use levels::{Aid, CHAPTERS, LEVELS, Level};
pub use practice::{PracticeHistory, PracticeQuestion, Puzzle, Puzzles, own_hunts};
pub use question::{Detail, Marking, Question, QuestionKind, QuestionState, StateMark, Unaskable};
pub use school::{School, Stop};
