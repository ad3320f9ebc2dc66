//! What a teacher sets for a class, what comes back, and what a learner practises on.

pub(crate) mod activity;
pub(crate) mod hand_in;
mod levels;
pub(crate) mod packing;
mod practice;
mod question;
mod quiz_entry;
mod school;

pub use activity::{Activity, HuntResult, Hunts, MarkedItem, MistakeKind, Outcome, Questions};
pub use hand_in::{Author, HandIn};
pub use levels::{Aid, CHAPTERS, LEVELS, Level};
pub use practice::{Idea, PracticeHistory, PracticeQuestion, Puzzle, Puzzles, own_hunts};
pub use question::{
    AnswerKey, Detail, Marking, Question, QuestionKind, QuestionState, StateMark, Unaskable, written,
};
pub use quiz_entry::QuizEntry;
pub use school::{School, Stop};
