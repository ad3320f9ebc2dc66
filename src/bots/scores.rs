//! Running totals, which take the same memory for any number of hunts.

use super::rivals;
use crate::course::MistakeKind;
use crate::{BestPlay, Game, Mistake, Phase, Review, Settings, Solver};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::Serialize;
use std::cmp::Reverse;
use tsify::Tsify;

const WORST_KEPT: usize = 5;
const INSTRUCTIVE_KEPT: usize = 3;
/// In moves. Nobody will step through a longer hunt to learn from it.
const WATCHABLE: u16 = 20;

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

/// @internal
#[derive(Clone, Serialize, Tsify)]
#[tsify(rename = "MarkedHunt")]
pub struct Outcome {
    pub hunt: u32,
    pub phase: Phase,
    pub moves: u16,
    pub score: Option<u8>,
    pub accuracy: Option<u8>,
    pub code: String,
    /// How many kinds of mistake it shows.
    #[serde(skip)]
    lessons: usize,
}

/// A kind of mistake that the bot makes.
///
/// @internal
#[derive(Clone, Serialize, Tsify)]
pub struct Habit {
    pub mistake: Mistake,
    pub title: &'static str,
    pub meaning: &'static str,
    /// How often, and in how many hunts.
    pub count: u32,
    pub hunts: u32,
    /// Where it came earliest in a hunt, and so is easiest to see.
    pub example: Example,
}

/// @internal
#[derive(Clone, Serialize, Tsify)]
pub struct Example {
    pub hunt: u32,
    /// From 1.
    #[serde(rename = "move")]
    pub played: usize,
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
    /// Those that lost points, which bad luck never does: the most kinds of mistake first, then the lowest score.
    pub instructive: Vec<Outcome>,
    habits: Vec<Habit>,
    solver: Solver,
    dice: Pcg32,
}

impl Scores {
    pub fn new(mut solver: Solver) -> Self {
        let (bot, random, best, worst, instructive, habits) = Default::default();
        let solution = solver.best_play().ok();
        let dice = Pcg32::seed_from_u64(1770);
        Self { bot, random, best, solution, worst, instructive, habits, solver, dice }
    }

    pub fn add_rivals(&mut self, deal: &Settings) {
        self.random.add(&rivals::random(deal, &mut self.dice), &mut self.solver);
        if let Some(best) = rivals::best(deal, &mut self.solver) {
            self.best.add(&best, &mut self.solver);
        }
    }

    /// Scores a bot's finished hunt, and its rivals on the same deal.
    pub fn add(&mut self, hunt: u32, game: &Game) {
        self.add_rivals(game.settings());
        let status = game.status();
        let code = game.save();
        let review = self.bot.add(game, &mut self.solver);
        let lessons = review.as_ref().map_or(0, |review| self.note_mistakes(hunt, &code, review));
        let (score, accuracy) = review.map(|review| (review.score, review.accuracy)).unzip();
        let outcome =
            Outcome { hunt, phase: status.phase, moves: status.moves, score, accuracy, code, lessons };
        if score.is_some_and(|score| score < 100) && status.moves > 0 {
            self.instructive.push(outcome.clone());
            self.instructive
                .sort_by_key(|it| (it.moves.max(WATCHABLE), Reverse(it.lessons), it.score, it.moves));
            self.instructive.truncate(INSTRUCTIVE_KEPT);
        }
        self.worst.push(outcome);
        self.worst.sort_by_key(|hunt| (hunt.phase == Phase::Won, hunt.accuracy, Reverse(hunt.moves)));
        self.worst.truncate(WORST_KEPT);
    }

    pub fn habits(&self) -> Vec<Habit> {
        let mut habits = self.habits.clone();
        habits.sort_by_key(|habit| Reverse(habit.count));
        habits
    }

    /// Returns how many kinds there were.
    fn note_mistakes(&mut self, hunt: u32, code: &str, review: &Review) -> usize {
        let mut kinds = 0;
        for (mistake, _) in Mistake::NAMED {
            let mut made = (1..).zip(&review.steps).filter(|(_, step)| step.mistake == Some(mistake));
            let Some((played, _)) = made.next() else { continue };
            let count = 1 + made.count() as u32;
            let example = || Example { hunt, played, code: code.into() };
            kinds += 1;
            match self.habits.iter_mut().find(|habit| habit.mistake == mistake) {
                Some(habit) => {
                    habit.count = habit.count.saturating_add(count);
                    habit.hunts += 1;
                    if played < habit.example.played {
                        habit.example = example();
                    }
                }
                None => {
                    let title = mistake.title();
                    let meaning = MistakeKind::Named(mistake).meaning();
                    self.habits.push(Habit { mistake, title, meaning, count, hunts: 1, example: example() });
                }
            }
        }
        kinds
    }
}

impl Totals {
    fn add(&mut self, game: &Game, solver: &mut Solver) -> Option<Review> {
        let status = game.status();
        let review = game.brief_review(solver).ok();
        self.games += 1;
        self.moves += u64::from(status.moves);
        self.score = review.as_ref().map(|review| self.score.unwrap_or(0) + u64::from(review.score));
        self.accuracy = review.as_ref().map(|review| self.accuracy.unwrap_or(0) + u64::from(review.accuracy));
        for (count, (phase, _)) in self.endings.iter_mut().zip(Phase::ENDINGS) {
            *count += u32::from(status.phase == phase);
        }
        review
    }
}
