//! What a teacher sets for a class, what comes back, and what a learner practises on.

mod activity;
mod class;
mod hand_in;
mod levels;
mod packing;
mod practice;
mod question;
mod school;

pub use activity::{Activity, HuntResult, Hunts, MarkedItem, MistakeKind, Outcome, Questions};
pub use class::{ClassReport, ConcernKind, Found, MOST_BYTES, Student, Submissions, find_codes};
pub use hand_in::HandIn;
pub use levels::{Aid, CHAPTERS, LEVELS, Level};
pub use practice::{PracticeHistory, PracticeQuestion, Puzzle, Puzzles, own_hunts};
pub use question::{Detail, Marking, Question, QuestionKind, QuestionState, StateMark, Unaskable};
pub use school::{School, Stop};
