//! The first attempt at each seed: every finished hunt, and a daily hunt from its start.

use super::{DailyState, Day};
use crate::{Game, Preset, Seed};
use rustc_hash::FxHashMap;
use std::cell::RefCell;

const RECENT_HUNTS: usize = 20;

/// A line for each hunt: its seed, a space and its save code. A line that can't be read stays as it is.
#[derive(Clone, Copy)]
pub struct Attempts<'a>(pub &'a [String], pub &'a Replayed);

/// How an attempt went.
#[derive(Clone, Copy)]
pub struct Outcome {
    pub preset: Preset,
    pub state: DailyState,
    pub moves: u16,
}

/// The outcome of each line that has been replayed, so that a long history is replayed only once.
#[derive(Default)]
pub struct Replayed(RefCell<FxHashMap<String, Option<Outcome>>>);

impl Attempts<'_> {
    pub fn first(self, seed: &Seed) -> Option<Game> {
        let start = format!("{seed} ");
        self.0.iter().filter(|line| line.starts_with(&start)).find_map(|line| load(line))
    }

    /// With a gap for each line that can't be read.
    pub fn outcomes(self) -> impl Iterator<Item = Option<Outcome>> {
        self.0.iter().map(move |line| self.outcome(line))
    }

    pub(super) fn dailies(self) -> impl Iterator<Item = (Day, DailyState)> {
        self.0
            .iter()
            .filter_map(move |line| Some((Day::read(line.split_once(' ')?.0)?, self.outcome(line)?.state)))
    }

    pub fn has_win(self) -> bool {
        self.outcomes().flatten().any(|outcome| outcome.state == DailyState::Won)
    }

    fn outcome(self, line: &str) -> Option<Outcome> {
        if let Some(&known) = self.1.0.borrow().get(line) {
            return known;
        }
        let outcome = load(line).map(|game| Outcome {
            preset: game.settings().preset,
            state: DailyState::of(&game),
            moves: game.status().moves,
        });
        self.1.0.borrow_mut().insert(line.into(), outcome);
        outcome
    }

    /// The latest that are finished, oldest first.
    pub fn recent(self) -> Vec<Game> {
        let finished = self.0.iter().rev().filter_map(|line| load(line)).filter(Game::is_over);
        let mut recent: Vec<Game> = finished.take(RECENT_HUNTS).collect();
        recent.reverse();
        recent
    }

    /// The lines with `game` among them, if it is the first attempt at its seed, or takes that attempt further.
    pub fn with(self, game: &Game) -> Option<Vec<String>> {
        let seed = &game.settings().seed;
        if !game.is_over() && Day::of(seed).is_none() {
            return None;
        }
        let replaced = match self.first(seed) {
            Some(first) if first.is_over() || first.progress() >= game.progress() => return None,
            first => first.map(|first| format!("{seed} {}", first.save())),
        };
        let others = self.0.iter().filter(|line| Some(*line) != replaced.as_ref()).cloned();
        Some(others.chain([format!("{seed} {}", game.save())]).collect())
    }
}

pub(super) fn load(line: &str) -> Option<Game> {
    Game::load(line.split_once(' ')?.1).ok()
}
