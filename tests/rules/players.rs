//! Model players, for the tests of the score and of the review's reasons.

use super::*;
use find_your_dogs::{Action, Preset};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

#[derive(Clone, Copy, Debug)]
pub enum Player {
    /// Tracks the clues, calls at this chance or better, and flies at random among the safest states.
    Tracker(f64),
    /// Calls into a random neighbour at every bark.
    BarkCaller,
    Random,
}

pub const SURE: Player = Player::Tracker(1.0);
pub const EVENS: Player = Player::Tracker(0.5);

impl Player {
    pub fn hunts(self, preset: Preset, count: u32) -> impl Iterator<Item = Game> {
        let mut dice = Pcg32::seed_from_u64(15);
        (0..count).map(move |seed| {
            let mut settings = settings(seed);
            settings.rules = preset.rules();
            let mut game = Game::new(settings);
            while let Some(&played) = self.choices(&mut game).choose(&mut dice) {
                game.play(played).unwrap();
            }
            game
        })
    }

    fn choices(self, game: &mut Game) -> Vec<Move> {
        let odds = game.odds().unwrap();
        let legal = game.legal_moves();
        let there = |played: &Move| odds[usize::from(played.state.number()) - 1];
        let (mut calls, mut flights): (Vec<_>, Vec<_>) =
            legal.iter().partition(|one| one.action == Action::Call);
        match self {
            Self::Random => legal,
            Self::BarkCaller if game.turn().status.senses.is_some_and(|senses| senses.barking) => calls,
            Self::BarkCaller => flights,
            Self::Tracker(enough) => {
                let least = flights.iter().map(|flight| there(flight).jarnaby).fold(1.0, f64::min);
                calls.retain(|call| there(call).dogs >= enough);
                flights.retain(|flight| there(flight).jarnaby == least);
                if calls.is_empty() { flights } else { calls }
            }
        }
    }
}
