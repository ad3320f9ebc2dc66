//! A question after an answer, or after part of one.

use super::{Question, marking::Marking};
use crate::coach::Belief;
use crate::course::Level;
use crate::{Move, State, States, turn::Step};

/// A daze hides nothing here, since whoever answers did not play the moves, and has nothing to remember them by.
#[derive(Debug)]
pub struct QuestionState {
    /// They go on through the flights of a sure win.
    pub steps: Vec<Step>,
    pub location: State,
    pub connections: States,
    /// The dogs, in a level that shows them.
    pub seen: Option<State>,
    pub plan: Option<Plan>,
    /// There once the answer is complete.
    pub marking: Option<Marking>,
}

/// How a sure win stands.
#[derive(Debug)]
pub struct Plan {
    /// How many moves are allowed, which is the fewest that will do.
    pub moves: u8,
    pub played: Vec<Move>,
    /// How many of the moves played kept the win sure.
    pub sure_moves: u8,
    /// What to play after them.
    pub next: Option<Move>,
}

impl QuestionState {
    pub(super) fn new(question: &Question, steps: Vec<Step>, belief: Belief) -> Self {
        Self {
            steps,
            location: belief.location,
            connections: question.rules().routes.connections(belief.location),
            seen: question.level.and_then(Level::in_sight).map(|truth| truth.dogs),
            plan: None,
            marking: None,
        }
    }

    /// The moves of a sure win so far.
    pub fn played(&self) -> &[Move] {
        self.plan.as_ref().map_or(&[], |plan| &plan.played)
    }

    /// The move with which a sure win was given up.
    pub fn first_unsure(&self) -> Option<Move> {
        self.played().get(usize::from(self.plan.as_ref()?.sure_moves)).copied()
    }

    pub fn moves_left(&self) -> Option<usize> {
        self.plan.as_ref().map(|plan| usize::from(plan.moves) - plan.played.len())
    }
}
