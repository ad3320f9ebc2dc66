//! The first attempt at each seed: every finished hunt, and a daily hunt from its start.

use super::Day;
use crate::{Game, Seed};

/// A line for each hunt: its seed, a space and its save code. A line that can't be read stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempts(pub Vec<String>);

impl Attempts {
    pub fn first(&self, seed: &Seed) -> Option<Game> {
        let start = format!("{seed} ");
        self.0.iter().filter(|line| line.starts_with(&start)).find_map(|line| load(line))
    }

    /// With a gap for each line that can't be read.
    pub fn all(&self) -> impl Iterator<Item = Option<Game>> {
        self.0.iter().map(|line| load(line))
    }

    /// Keeps `game` if it is the first attempt at its seed, or if it carries that attempt on from `before`.
    pub fn record(&mut self, game: &Game, before: &Game) {
        let seed = &game.settings().seed;
        if !game.is_over() && Day::of(seed).is_none() {
            return;
        }
        let before = before.save();
        if self.first(seed).is_some_and(|first| first.is_over() || first.save() != before) {
            return;
        }
        let replaced = format!("{seed} {before}");
        self.0.retain(|line| *line != replaced);
        self.0.push(format!("{seed} {}", game.save()));
    }
}

fn load(line: &str) -> Option<Game> {
    Game::load(line.split_once(' ')?.1).ok()
}
