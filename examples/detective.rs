//! A player on the library, with no pipes or JSON. It rules states out, and calls when only one is left.
//!
//! `cargo run --release --example detective`

use find_your_dogs::{Action, Event, Hunt, Move, Phase, Settings, State};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

const HUNTS: u32 = 10_000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut dice = Pcg32::seed_from_u64(1);
    let mut wins = 0;
    for seed in 0..HUNTS {
        let settings = Settings::new(seed.to_string().parse()?);
        wins += u32::from(hunt(&settings, &mut dice) == Phase::Won);
    }
    println!("The detective won {wins} of {HUNTS} hunts.");
    Ok(())
}

fn hunt(settings: &Settings, dice: &mut Pcg32) -> Phase {
    let (mut hunt, mut step) = Hunt::start(settings);
    let mut suspects: Vec<State> = State::all().collect();
    let mut here = step.status.senses.expect("nobody starts dazed").location;
    loop {
        let near = settings.rules.routes.connections(here);
        if matches!(step.event, Event::StartledDogs | Event::GoodCall) {
            suspects = State::all().collect();
        }
        // Dazed, it hears nothing either way.
        let fits = |state| step.status.senses.is_none_or(|senses| near.contains(state) == senses.barking);
        suspects.retain(|&state| state != here && fits(state));

        let played = match suspects[..] {
            [state] if near.contains(state) => Move { action: Action::Call, state },
            _ => {
                let routes: Vec<State> = near.iter().collect();
                here = routes[dice.next_u32() as usize % routes.len()];
                Move { action: Action::Fly, state: here }
            }
        };
        match hunt.play(played) {
            Ok(next) => step = next,
            Err(_over) => return step.status.phase,
        }
    }
}
