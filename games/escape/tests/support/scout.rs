//! Finds where to stand to see a thing, by walking.

use cgmath::InnerSpace;
use escape::room::{Eye, Sight, Stance, Vector, Walker};
use escape::{Game, Thing};
use std::collections::{HashMap, VecDeque};

/// In metres.
const STEP: f32 = 0.2;
pub type Tile = (i32, i32);

pub fn metres((x, z): Tile) -> (f32, f32) {
    (x as f32 * STEP, z as f32 * STEP)
}

pub fn tile_of(walker: &Walker) -> Tile {
    ((walker.x / STEP).round() as i32, (walker.z / STEP).round() as i32)
}

/// The way to every tile that can be reached, nearest first.
pub fn ways_from(start: Tile) -> Vec<Vec<Tile>> {
    let mut ways = HashMap::from([(start, vec![start])]);
    let mut queue = VecDeque::from([start]);
    let mut all = Vec::new();
    while let Some((x, z)) = queue.pop_front() {
        let way = ways[&(x, z)].clone();
        for next in [(x + 1, z), (x - 1, z), (x, z + 1), (x, z - 1)] {
            if Walker::fits(metres(next).0, metres(next).1) && !ways.contains_key(&next) {
                ways.insert(next, [&way[..], &[next]].concat());
                queue.push_back(next);
            }
        }
        all.push(way);
    }
    all
}

pub fn centre_of(game: &Game, thing: Thing) -> Vector {
    game.pieces(&game.angles()).iter().find(|piece| piece.thing == Some(thing)).unwrap().centre()
}

pub fn looking_at(point: Vector, tile: Tile, stance: Stance) -> Eye {
    let at = Vector::new(metres(tile).0, stance.eye_height(), metres(tile).1);
    Eye { at, forward: (point - at).normalize() }
}

/// The shortest way to where a thing can be used. It can be from the tiles around too, so the player needn't be exact.
pub fn way_to(game: &Game, thing: Thing, stance: Stance, start: Tile) -> Option<Vec<Tile>> {
    let sight = Sight::of(&game.pieces(&game.angles()));
    let centre = centre_of(game, thing);
    ways_from(start).into_iter().find(|way| {
        let (x, z) = way[way.len() - 1];
        let around = (0..9).map(|index| looking_at(centre, (x + index % 3 - 1, z + index / 3 - 1), stance));
        around.into_iter().all(|eye| (eye.at - centre).magnitude() < 4.4 && sight.target(eye) == Some(thing))
    })
}
