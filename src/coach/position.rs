//! All that decides the best move: a belief, the tallies and the moves made.

use super::belief::Belief;
use crate::{Event, Rules, turn::Step};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Position {
    pub belief: Belief,
    pub good_calls: u8,
    pub wrong_calls: u8,
    pub moves: u16,
}

impl Position {
    pub fn at_start(started: Step, rules: &Rules) -> Self {
        let Some(senses) = started.status.senses else { unreachable!("nobody starts dazed") };
        Self {
            belief: Belief::dealt(senses.location).hearing(started, rules),
            good_calls: 0,
            wrong_calls: 0,
            moves: 0,
        }
    }

    /// The wrong calls that would not end the hunt.
    pub fn spare_calls(self, rules: &Rules) -> u8 {
        rules.calls_to_lose.get() - 1 - self.wrong_calls
    }

    /// Counts the calls itself, as a dazed player must.
    pub fn after(self, step: Step, rules: &Rules) -> Self {
        let Some(played) = step.played else { return self };
        Self {
            belief: self.belief.seeing(step.event, played.state, rules).hearing(step, rules),
            good_calls: self.good_calls + u8::from(step.event == Event::GoodCall),
            wrong_calls: self.wrong_calls + u8::from(step.event == Event::WrongCall),
            moves: step.status.moves,
        }
    }
}
