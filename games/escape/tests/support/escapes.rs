//! Prints escapes for the browser tests to play again: 1,000 of them, or with a seed, the way around that room.

mod detective;
mod scout;

use detective::Detective;
use escape::room::{SPOTS, Stance, Walker};
use escape::{Act, Game, Thing};
use scout::{Tile, metres};
use serde_json::{Value, json};

fn main() {
    match std::env::args().nth(1) {
        Some(seed) => tour(&seed),
        None => (0..1000).for_each(|number| {
            let Detective { game, log } = Detective::escape(&format!("room-{number}"));
            let log: Vec<Value> =
                log.into_iter().map(|(act, message)| json!([call_for(act), message])).collect();
            println!("{}", json!({ "seed": format!("room-{number}"), "log": log, "save": game.save() }));
        }),
    }
}

fn call_for(act: Act) -> Value {
    match act {
        Act::Use(thing) => json!(["use", thing.number()]),
        Act::Type(digit) => json!(["type", digit]),
        Act::Dial(steps) => json!(["dial", steps]),
        _ => json!(["set"]),
    }
}

/// For each act: where to walk first, in which stance, and what to look at.
fn tour(seed: &str) {
    let mut game = Game::new(seed.parse().unwrap());
    let mut here = scout::tile_of(&game.walker);
    for (act, message) in Detective::escape(seed).log {
        let mut step = json!({ "call": call_for(act), "message": message });
        if let Act::Use(thing) = act {
            let stance = if let Thing::Cube(spot) = thing { SPOTS[spot].stance } else { Stance::Standing };
            let way = scout::way_to(&game, thing, stance, here).unwrap();
            let centre: [f32; 3] = scout::centre_of(&game, thing).into();
            here = way[way.len() - 1];
            step["approach"] = json!({ "way": corners(&way), "stance": stance, "centre": centre });
        }
        game.act(act);
        println!("{step}");
    }
}

/// Straightens a way, keeping only where it turns.
fn corners(mut way: &[Tile]) -> Vec<(f32, f32)> {
    let mut corners = Vec::new();
    while way.len() > 1 {
        let (x, z) = metres(way[0]);
        let is_clear = |&to: &Tile| {
            let mut shares = (0..200).map(|step| step as f32 / 200.0);
            shares.all(|share| Walker::fits(x + (metres(to).0 - x) * share, z + (metres(to).1 - z) * share))
        };
        way = &way[way.iter().rposition(is_clear).unwrap().max(1)..];
        corners.push(metres(way[0]));
    }
    corners
}
