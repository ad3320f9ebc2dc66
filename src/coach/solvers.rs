//! The one owner of solvers. Games borrow by their rules, so none is solved twice or kept alive by a forgotten game.

use super::Solver;
use crate::Rules;

/// Room for the three presets together.
const KEPT_BYTES: usize = 40_000_000;

/// The one that was used last comes last.
#[derive(Default)]
pub struct Solvers(Vec<Solver>);

impl Solvers {
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    pub fn for_rules(&mut self, rules: Rules) -> &mut Solver {
        let solver = match self.0.iter().position(|solver| *solver.rules() == rules) {
            Some(index) => self.0.remove(index),
            None => {
                // Solvers are freed only to make room for a new one. Otherwise two large ones at work would keep freeing each other.
                while self.bytes() > KEPT_BYTES {
                    self.0.remove(0);
                }
                Solver::new(rules)
            }
        };
        let last = self.0.len();
        self.0.push(solver);
        &mut self.0[last]
    }

    /// Whether the coach can answer at once, if only to say that the rules are too large.
    pub fn is_solved(&self, rules: &Rules) -> bool {
        self.0.iter().any(|solver| solver.rules() == rules && !solver.is_working())
    }

    fn bytes(&self) -> usize {
        self.0.iter().map(Solver::bytes).sum()
    }
}
