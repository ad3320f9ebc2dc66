//! All that decides the best move: a belief, the tallies and the moves made.

use super::belief::Belief;
use crate::{Event, Rules, State, turn::Step, who::Who};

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

    /// The good calls that are still needed.
    pub fn calls_to_go(self, rules: &Rules) -> u8 {
        rules.calls_to_win.get() - self.good_calls
    }

    pub fn moves_left(self, rules: &Rules) -> u16 {
        rules.move_limit.map_or(u16::MAX, |limit| u16::from(limit.get()) - self.moves)
    }

    /// Whether too few moves are left to reach the nearest state that could hold the dogs, and make every call.
    /// It needs no solver.
    pub fn is_out_of_time(self, rules: &Rules) -> bool {
        let Some(flights) = self.moves_left(rules).checked_sub(self.calls_to_go(rules).into()) else {
            return true;
        };
        let mut reach = rules.routes.connections(self.belief.location);
        for _ in 0..flights.min(State::COUNT as u16) {
            reach = reach
                .iter()
                .chain(reach.iter().flat_map(|state| rules.routes.connections(state).iter()))
                .collect();
        }
        !reach.iter().any(|state| self.belief.chance(Who::Dogs, state) > 0.0)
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
