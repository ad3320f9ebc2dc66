//! Searches for a sure good call: one that can't miss, reached by flights that can't meet Jarnaby.

use crate::coach::Belief;
use crate::who::Who;
use crate::{Action, Event, Move, Rules};
use rustc_hash::FxHashMap;

/// Far more than anyone could plan.
pub const LONGEST_PROOF: u8 = 16;

pub struct Prover {
    rules: Rules,
    /// Whether each belief has a proof of at most so many moves.
    known: FxHashMap<(Belief, u8), bool>,
}

impl Prover {
    pub fn new(rules: Rules) -> Self {
        Self { rules, known: FxHashMap::default() }
    }

    /// The fewest moves that make sure, the call included.
    pub fn moves_needed(&mut self, belief: Belief, most: u8) -> Option<u8> {
        (1..=most).find(|&moves| self.is_sure(belief, moves))
    }

    /// Every move that still makes sure within so many.
    pub fn first_moves(&mut self, belief: Belief, moves: u8) -> Vec<Move> {
        let legal = self.rules.routes.legal_moves(belief.location);
        legal.filter(|&played| self.keeps_sure(belief, played, moves)).collect()
    }

    /// The outcome of a safe flight that leaves the most to do. Of equals, it is the quiet one that leaves most in doubt.
    pub fn worst_outcome(&mut self, belief: Belief, flight: Move) -> Option<(Event, Belief)> {
        self.outcomes(belief, flight).into_iter().max_by_key(|&(event, next)| {
            (self.moves_needed(next, LONGEST_PROOF).unwrap_or(u8::MAX), event == Event::Flew, next.size())
        })
    }

    fn is_sure(&mut self, belief: Belief, moves: u8) -> bool {
        if let Some(&is_sure) = self.known.get(&(belief, moves)) {
            return is_sure;
        }
        let mut legal = self.rules.routes.legal_moves(belief.location);
        let is_sure = legal.any(|played| self.keeps_sure(belief, played, moves));
        self.known.insert((belief, moves), is_sure);
        is_sure
    }

    pub fn keeps_sure(&mut self, belief: Belief, played: Move, moves: u8) -> bool {
        match played.action {
            Action::Call => belief.chance(Who::Dogs, played.state) == 1.0,
            Action::Fly if moves == 1 || belief.chance(Who::Jarnaby, played.state) > 0.0 => false,
            Action::Fly => {
                self.outcomes(belief, played).into_iter().all(|(_, next)| self.is_sure(next, moves - 1))
            }
        }
    }

    fn outcomes(&self, belief: Belief, played: Move) -> Vec<(Event, Belief)> {
        let mut outcomes = Vec::new();
        belief.outcomes(played, &self.rules, |event, _, next| outcomes.push((event, next)));
        outcomes
    }
}
