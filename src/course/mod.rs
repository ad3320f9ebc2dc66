//! What a teacher sets for a class, what comes back, and what a learner practises on.

mod activity;
mod class;
mod hand_in;
mod levels;
mod packing;
mod practice;
mod question;
mod quiz;

pub use activity::{Activity, HuntResult};
pub use class::{ClassReport, ConcernKind, Found, MOST_BYTES, Student, Submissions, find_codes};
pub use hand_in::{HandIn, MarkedItem, MistakeKind, Outcome, Work};
pub use levels::LEVELS;
pub use practice::{PracticeHistory, PracticeQuestion, Puzzle, Puzzles};
pub use question::{Detail, Question, QuestionKind, QuestionState, Unaskable};
pub use quiz::Quiz;
