//! The first attempt at each seed: every finished hunt, and a daily hunt from its start.

use super::Day;
use crate::{Game, Phase, Seed};

const RECENT_HUNTS: usize = 20;

/// A line for each hunt: its seed, a space and its save code. A line that can't be read stays as it is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Attempts<'a>(pub &'a [String]);

impl Attempts<'_> {
    pub fn first(self, seed: &Seed) -> Option<Game> {
        let start = format!("{seed} ");
        self.0.iter().filter(|line| line.starts_with(&start)).find_map(|line| load(line))
    }

    /// With a gap for each line that can't be read.
    pub fn all(self) -> impl Iterator<Item = Option<Game>> {
        self.0.iter().map(|line| load(line))
    }

    /// Only these are replayed, which keeps a long history quick.
    pub(super) fn dailies(self) -> impl Iterator<Item = (Day, Game)> {
        self.0.iter().filter_map(|line| Some((Day::read(line.split_once(' ')?.0)?, load(line)?)))
    }

    pub fn has_win(self) -> bool {
        self.all().flatten().any(|game| game.phase() == Phase::Won)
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
