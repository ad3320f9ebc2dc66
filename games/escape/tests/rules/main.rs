//! The puzzles and the room, with no browser.

#[path = "../support/detective.rs"]
mod detective;
mod puzzles;
mod room;
mod saves;
#[path = "../support/scout.rs"]
mod scout;
#[path = "../../../../common/testing/seeded.rs"]
mod seeded;

use detective::Detective;
use escape::room::*;
use escape::*;
use proptest::prelude::*;

fn game(seed: impl ToString) -> Game {
    Game::new(seed.to_string().parse().unwrap())
}

/// The room of this seed, just as the detective reaches a stage.
fn reaching(stage: Stage, seed: &str) -> Game {
    let mut game = game(seed);
    let mut acts = Detective::escape(seed).log.into_iter();
    while game.view().stage < stage {
        game.act(acts.next().unwrap().0);
    }
    game
}

fn cubes(game: &Game) -> Vec<usize> {
    let is_there =
        |&spot: &usize| game.things_at(SPOTS[spot].place, SPOTS[spot].stance).contains(&Thing::Cube(spot));
    (0..SPOTS.len()).filter(is_there).collect()
}
