//! All that a page shows of a question, as plain data.

use super::{Question, QuestionKind, marking::Marking};
use crate::coach::Belief;
use crate::course::levels::Level;
use crate::{Move, Note, State, States, Turn, notes, turn::Step};
use serde::Serialize;
use tsify::Tsify;

/// A daze hides nothing here, since whoever answers did not play the moves, and has nothing to remember them by.
///
/// @internal
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct QuestionState {
    pub ask: QuestionKind,
    pub level: Option<&'static Level>,
    /// The position before any answer.
    pub save: String,
    /// It goes on through the flights of a sure win.
    pub log: Vec<Turn>,
    pub location: State,
    #[tsify(type = "State[]")]
    pub connections: States,
    pub notes: Vec<Note>,
    #[tsify(type = "State[]")]
    pub missed: States,
    /// The dogs, in a level that shows them.
    pub seen: Option<State>,
    pub plan: Option<Plan>,
    /// There once the answer is complete.
    pub marking: Option<Marking>,
}

/// How a sure win stands.
///
/// @internal
#[derive(Debug, Serialize, Tsify)]
pub struct Plan {
    /// Those allowed, which are the fewest that will do.
    pub moves: u8,
    pub played: Vec<Move>,
    /// How many of those kept it sure.
    pub sound: u8,
    /// What to play after them.
    pub next: Option<Move>,
}

impl QuestionState {
    pub(super) fn of(question: &Question, steps: &[Step], belief: Belief) -> Self {
        let Question { game, ask, level } = question;
        Self {
            ask: *ask,
            level: *level,
            save: game.save(),
            log: (0..steps.len()).map(|last| game.tell(steps[last], &steps[..=last])).collect(),
            location: belief.location,
            connections: question.rules().routes.connections(belief.location),
            notes: notes::taken_over(steps),
            missed: notes::missed(steps),
            seen: level.and_then(Level::in_sight).map(|truth| truth.dogs),
            plan: None,
            marking: None,
        }
    }
}
