//! Running totals, which take the same memory for any number of hunts.

use super::rivals;
use find_your_dogs::{BestPlay, Game, Phase, Rules, Solver};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::Serialize;
use std::cmp::Reverse;

const WORST_KEPT: usize = 5;

#[derive(Default)]
pub struct Totals {
    pub games: u32,
    /// In the order of [`Phase::ENDINGS`].
    pub endings: [u32; 5],
    pub moves: u64,
    /// Missing, like best play, where the settings are too large to solve.
    pub score: Option<u64>,
    pub accuracy: Option<u64>,
}

#[derive(Serialize)]
pub struct Outcome {
    pub hunt: u32,
    pub phase: Phase,
    pub moves: u16,
    /// For the table.
    #[serde(skip)]
    pub score: Option<u8>,
    pub accuracy: Option<u8>,
    pub code: String,
}

pub struct Scores {
    pub bot: Totals,
    pub random: Totals,
    pub best: Totals,
    /// Over every deal that there could be.
    pub solution: Option<BestPlay>,
    /// Lost hunts first, then the least accurate, then the longest.
    pub worst: Vec<Outcome>,
    solver: Solver,
    dice: Pcg32,
}

impl Scores {
    pub fn new(rules: Rules) -> Self {
        let (mut solver, dice) = (Solver::new(rules), Pcg32::seed_from_u64(1770));
        let (bot, random, best, worst) = Default::default();
        Self { bot, random, best, solution: solver.best_play().ok(), worst, solver, dice }
    }

    /// Scores a bot's finished hunt, and its rivals on the same deal.
    pub fn add(&mut self, hunt: u32, game: &Game) {
        self.random.add(&rivals::random(game.settings(), &mut self.dice), &mut self.solver);
        if let Some(best) = rivals::best(game.settings(), &mut self.solver) {
            self.best.add(&best, &mut self.solver);
        }
        let (status, (score, accuracy)) = (game.turn().status, self.bot.add(game, &mut self.solver).unzip());
        self.worst.push(Outcome {
            hunt,
            phase: status.phase,
            moves: status.moves,
            score,
            accuracy,
            code: game.save(),
        });
        self.worst.sort_by_key(|hunt| (hunt.phase == Phase::Won, hunt.accuracy, Reverse(hunt.moves)));
        self.worst.truncate(WORST_KEPT);
    }
}

impl Totals {
    /// Returns the hunt's score and accuracy.
    fn add(&mut self, game: &Game, solver: &mut Solver) -> Option<(u8, u8)> {
        let (status, marks) = (game.turn().status, game.marks(solver).ok().map(|it| (it.score, it.accuracy)));
        self.games += 1;
        self.moves += u64::from(status.moves);
        self.score = marks.map(|(score, _)| self.score.unwrap_or(0) + u64::from(score));
        self.accuracy = marks.map(|(_, accuracy)| self.accuracy.unwrap_or(0) + u64::from(accuracy));
        for (count, (phase, _)) in self.endings.iter_mut().zip(Phase::ENDINGS) {
            *count += u32::from(status.phase == phase);
        }
        marks
    }
}
