//! A series of puzzles from one seed, which climbs a rung with each success and drops one with each failure.

use super::search::{Likeness, Puzzle, Wanted, likeness, search};
use crate::{Game, Seed};
use common::Dice;
use rustc_hash::FxHashSet;

/// The moves needed on each of the first rungs, all on the classic map.
const LADDER: [u8; 10] = [2, 2, 3, 3, 3, 4, 4, 4, 5, 5];
/// Above those, every second puzzle is on another map. These grow a move longer every few rungs.
const OTHER_MAPS: [u8; 5] = [3, 4, 5, 6, 7];
const RUNGS_A_MOVE: usize = 4;
const TOP: usize = LADDER.len() + RUNGS_A_MOVE * OTHER_MAPS.len() - 1;

pub struct Puzzles {
    seed: Seed,
    seen: FxHashSet<Likeness>,
    rung: usize,
}

impl Puzzles {
    pub fn new(seed: Seed) -> Self {
        Self { seed, seen: FxHashSet::default(), rung: 0 }
    }

    pub(in crate::course) fn note(&mut self, save: &str, is_right: bool) {
        self.seen.extend(Game::load(save).map(|game| likeness(&game)));
        self.rung = if is_right { TOP.min(self.rung + 1) } else { self.rung.saturating_sub(1) };
    }

    /// A position that has not been seen.
    pub(super) fn fresh(&self) -> Option<Puzzle> {
        let mut dice = Dice::for_purpose(&self.seed, &format!("puzzle {}", self.seen.len()));
        let mut find = |wanted| search(wanted, &mut dice, |position| !self.seen.contains(position));
        let above = self.rung.saturating_sub(LADDER.len());
        let classic = Wanted { moves: LADDER[self.rung.min(LADDER.len() - 1)], is_classic: true };
        let other_map = Wanted { moves: OTHER_MAPS[above / RUNGS_A_MOVE], is_classic: false };
        let is_classic = self.rung < LADDER.len() || self.seen.len() % 2 == 1;
        is_classic.then(|| find(classic)).flatten().or_else(|| find(other_map))
    }
}

/// Those of a player who solves every one.
impl Iterator for Puzzles {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        self.fresh().inspect(|puzzle| self.note(&puzzle.save, true))
    }
}
