//! Prints 1,000 seeded battles, a line each, for the browser tests to play again in wasm.

use battleships::{Dock, Level, Rules, Solo};
use common::{Dice, Seed};
use serde_json::json;

fn main() {
    let mut seed: Seed = "battles".parse().unwrap();
    let mut dice = Dice::new(&seed);
    for number in 0..1000 {
        let (name, level) = Level::NAMED[number % 3];
        let ships: Vec<u8> = (0..=dice.roll(5)).map(|_| 1 + dice.roll(6) as u8).collect();
        let rules =
            Rules { size: (8 + dice.roll(3) as u8).try_into().unwrap(), ships: ships.try_into().unwrap() };
        let options = json!({ "seed": seed, "level": name, "size": rules.size, "ships": rules.ships });
        let mut solo = Solo::new(rules.clone(), level, seed.clone());
        solo.place(Dock::new(&rules, &seed).ships()).unwrap();
        let mut open: Vec<_> = rules.size.cells().iter().collect();
        while !solo.view().phase.is_over() {
            solo.fire(open.swap_remove(dice.roll(open.len() as u32) as usize)).unwrap();
        }
        println!("{}", json!({ "options": options, "view": solo.view(), "save": solo.save() }));
        seed = seed.next();
    }
}
