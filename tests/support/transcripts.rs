//! Prints 1,000 seeded hunts as the native build plays them, one a line, for the browser to match.

use find_your_dogs::{Action, Game, Move, Preset, Settings, State};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::json;

fn main() {
    let mut random = Pcg32::seed_from_u64(1770);
    for number in 0..1000 {
        let seed = [format!("{number}"), format!("Wéek {number} 🐕")][number % 2].parse().unwrap();
        let preset = [Preset::Classic, Preset::Careful, Preset::Deadline][number % 3];
        let mut game = Game::new(Settings::from_preset(seed, preset));
        let settings = game.settings().clone();
        let mut turns = vec![game.turn()];
        loop {
            let action = if random.next_u32() % 4 == 0 { Action::Call } else { Action::Fly };
            let state = State::new((random.next_u32() % 8) as u8 + 1).unwrap();
            let Ok(turn) = game.play(Move { action, state }) else { break };
            turns.push(turn);
        }
        println!(
            "{}",
            json!({ "settings": settings, "turns": turns, "save": game.save(), "reset": game.reset() })
        );
    }
}
