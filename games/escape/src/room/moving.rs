//! The pieces that move, change or are taken away.

use super::layout::{CHAIRS, NORTH, SAFE_AT, SOUTH, put};
use super::{LAMPS, Matrix, Piece, SPOTS, building::*, fittings::*, furnishings, furniture::*};
use crate::deal::DIAL_NUMBERS;
use crate::{Colour, Game, Stage, Thing};
use cgmath::Deg;

/// Of everything that turns, in degrees.
#[derive(Clone, Copy, PartialEq)]
pub struct Angles {
    pub chairs: [f32; 3],
    pub dial: f32,
    pub safe_door: f32,
    pub knob: f32,
    pub door: f32,
    pub fan: f32,
}

impl Angles {
    /// Moves on by some seconds towards where things will rest. The door waits for its knob.
    pub fn approach(&mut self, rest: &Self, seconds: f32) {
        let turn = |angle: &mut f32, goal: f32, speed: f32| {
            let left = (goal - *angle + 180.0).rem_euclid(360.0) - 180.0;
            *angle =
                if left.abs() <= speed * seconds { goal } else { *angle + speed * seconds * left.signum() };
        };
        self.chairs.iter_mut().zip(rest.chairs).for_each(|(chair, goal)| turn(chair, goal, 220.0));
        turn(&mut self.dial, rest.dial, 500.0);
        turn(&mut self.safe_door, rest.safe_door, 90.0);
        if self.knob == rest.knob {
            turn(&mut self.door, rest.door, 70.0);
        }
        turn(&mut self.knob, rest.knob, 160.0);
    }
}

impl Game {
    pub fn angles(&self) -> Angles {
        let once = |stage, angle| if self.progress.stage >= stage { angle } else { 0.0 };
        Angles {
            chairs: self.progress.directions.map(|direction| NORTH - 45.0 * f32::from(direction)),
            dial: 360.0 * f32::from(self.progress.dial) / f32::from(DIAL_NUMBERS),
            safe_door: once(Stage::Key, 105.0),
            knob: once(Stage::Escaped, 90.0),
            door: once(Stage::Escaped, 95.0),
            fan: 0.0,
        }
    }

    /// The whole room.
    pub fn pieces(&self, angles: &Angles) -> Vec<Piece> {
        let upon = |base: Piece, model, at, facing| {
            let piece = put(model, at, facing);
            Piece { place: base.place * piece.place, thing: base.thing, ..piece }
        };
        let rolled =
            |piece: Piece, angle| Piece { place: piece.place * Matrix::from_angle_z(Deg(angle)), ..piece };
        let safe = put(&SAFE, SAFE_AT, NORTH).being(Thing::Safe);
        let safe_door = upon(safe, &SAFE_DOOR, [-0.28, 0.0, 0.25], -angles.safe_door);
        let door = put(&DOOR, [3.7, 0.0, 4.05], NORTH + angles.door).being(Thing::Door);
        // A close-up looks at a thing's first piece.
        let mut pieces = vec![
            rolled(upon(safe_door, &DIAL, [0.28, 0.28, 0.055], 0.0), angles.dial),
            safe_door,
            door,
            rolled(upon(door, &KNOB, [0.88, 1.04, 0.0], 0.0), angles.knob),
            put(&FAN, [0.0, 3.5, 0.4], angles.fan).shadowless(),
        ];
        if self.progress.stage <= Stage::Key {
            pieces.push(upon(safe, &KEY, [-0.02, 0.27, 0.14], 0.0).being(Thing::Key));
        }
        for (lamp, is_on) in self.progress.lamps.into_iter().enumerate() {
            let switch = put(&SWITCH, [2.22 + 0.2 * lamp as f32, 1.2, 4.0], NORTH).being(Thing::Switch(lamp));
            pieces.extend(
                [switch, put(&LAMP, LAMPS[lamp], SOUTH).shadowless()]
                    .map(|piece| piece.showing(is_on.into())),
            );
        }
        for ((colour, at), facing) in Colour::CHAIRS.into_iter().zip(CHAIRS).zip(angles.chairs) {
            let part = |model| put(model, at, facing).being(Thing::Chair(colour));
            pieces.extend([
                part(&SWIVEL_CHAIR).tinted(colour.paint()),
                part(&CHAIR_SIGNS).showing(colour as usize),
            ]);
        }
        for (index, spot) in SPOTS.iter().enumerate() {
            let cube = put(&CUBE, spot.at, 25.0 * index as f32).being(Thing::Cube(index));
            pieces.extend(self.progress.cube(&self.deal, index).map(|colour| cube.showing(colour as usize)));
        }
        pieces.extend(furnishings());
        pieces
    }
}
