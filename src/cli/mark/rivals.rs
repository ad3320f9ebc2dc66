//! Random play and best play, to set beside a bot on the same deals.

use find_your_dogs::{Action, Coach, Game, Move, Settings, Solver, State};
use rand::Rng;
use rand_pcg::Pcg32;

/// Each legal flight and call is as likely as any other.
pub fn random(settings: &Settings, dice: &mut Pcg32) -> Game {
    let mut game = Game::new(settings.clone());
    let mut turn = game.turn();
    while turn.reveal.is_none() {
        // A dazed player still has the history.
        let here =
            turn.status.senses.map_or_else(|| turn.history[turn.history.len() - 1], |senses| senses.location);
        let near: Vec<State> = settings.rules.routes.connections(here).iter().collect();
        let roll = dice.next_u32() as usize;
        let played =
            Move { action: [Action::Fly, Action::Call][roll % 2], state: near[roll / 2 % near.len()] };
        turn = game.play(played).expect("the hunt is not over");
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
