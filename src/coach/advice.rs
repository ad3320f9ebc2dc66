//! The solver's answers.

use crate::{Action, Move, State};
use serde::Serialize;
use tsify::Tsify;

/// A move, and how the hunt goes if best play follows it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Advice {
    pub action: Action,
    pub state: State,
    pub win: f64,
    /// This move included.
    pub expected_moves: f64,
}

impl Advice {
    pub fn as_move(&self) -> Move {
        Move { action: self.action, state: self.state }
    }

    pub(super) fn is_hopeless(&self) -> bool {
        self.win == 0.0
    }
}

/// Best play from a fresh deal.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BestPlay {
    pub win: f64,
    pub expected_moves: f64,
    /// Reachable combinations of location, daze, tallies and knowledge, whatever the moves left.
    pub positions: u32,
}
