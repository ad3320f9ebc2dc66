//! Random play and best play, to set beside a bot on the same deals.

use crate::{Coach, Game, Settings, Solver};
use rand::Rng;
use rand_pcg::Pcg32;

/// Each legal flight and call is as likely as any other.
pub fn random(settings: &Settings, dice: &mut Pcg32) -> Game {
    let mut game = Game::new(settings.clone());
    while let moves @ [_, ..] = &game.legal_moves()[..] {
        game.play(moves[dice.next_u32() as usize % moves.len()]).expect("the hunt is not over");
    }
    game
}

/// There is none where the settings are too large to solve.
pub fn best(settings: &Settings, solver: &mut Solver) -> Option<Game> {
    let mut settings = settings.clone();
    settings.coach = Coach::Always;
    let mut game = Game::new(settings);
    game.play_out(solver).ok().map(|()| game)
}
