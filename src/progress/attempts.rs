//! The first attempt at each seed: every finished hunt, and a daily hunt from its start.

use super::Day;
use crate::{Game, Seed};

const RECENT_HUNTS: usize = 20;

/// A line for each hunt: its seed, a space and its save code. A line that can't be read stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempts(pub String);

impl Attempts {
    pub fn first(&self, seed: &Seed) -> Option<Game> {
        let start = format!("{seed} ");
        self.lines().filter(|line| line.starts_with(&start)).find_map(load)
    }

    /// With a gap for each line that can't be read.
    pub fn all(&self) -> impl Iterator<Item = Option<Game>> {
        self.lines().map(load)
    }

    /// The latest that are finished, oldest first.
    pub fn recent(&self) -> Vec<Game> {
        let mut finished: Vec<Game> = self.all().flatten().filter(Game::is_over).collect();
        finished.split_off(finished.len().saturating_sub(RECENT_HUNTS))
    }

    /// Keeps `game` if it is the first attempt at its seed, or if it takes that attempt further.
    pub fn record(&mut self, game: &Game) {
        let seed = &game.settings().seed;
        if !game.is_over() && Day::of(seed).is_none() {
            return;
        }
        let replaced = match self.first(seed) {
            Some(first) if first.is_over() || first.progress() >= game.progress() => return,
            first => first.map(|first| format!("{seed} {}", first.save())),
        };
        let others: String = self
            .lines()
            .filter(|line| Some(*line) != replaced.as_deref())
            .flat_map(|line| [line, "\n"])
            .collect();
        self.0 = format!("{others}{seed} {}", game.save());
    }

    fn lines(&self) -> impl Iterator<Item = &str> {
        self.0.split_terminator('\n')
    }
}

fn load(line: &str) -> Option<Game> {
    Game::load(line.split_once(' ')?.1).ok()
}
