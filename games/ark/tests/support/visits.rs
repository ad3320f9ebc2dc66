//! Prints 1,000 seeded visits, a line each, for the browser tests to play again in wasm.

use ark::Ark;
use common::{Dice, Seed};
use serde_json::json;

fn main() {
    let mut seed: Seed = "visits".parse().unwrap();
    let mut dice = Dice::new(&seed);
    for _ in 0..1000 {
        let mut ark = Ark::new(seed.clone());
        let mut step = || {
            let place = dice.roll(7) as usize;
            let asked = dice.pick(&["name", "sound", "hunt", "hunt", "talk", "come", "eat"]).unwrap();
            let outcome = match asked.parse() {
                Ok(action) => ark.act(place, action),
                Err(_) => ark.name(place, "Zoë"),
            };
            let told = outcome.map_or_else(|refusal| refusal.to_string(), |outcome| outcome.message);
            json!([ark.passengers()[place].species(), asked, told])
        };
        let steps: Vec<_> = (0..30).map(|_| step()).collect();
        println!("{}", json!({ "seed": seed, "steps": steps, "save": ark.save() }));
        seed = seed.next();
    }
}
