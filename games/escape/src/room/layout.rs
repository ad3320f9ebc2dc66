//! Where each piece of the room stands.

use super::{Matrix, Model, Vector, building::*, fittings::*, furniture::*};
use crate::{Colour, Thing};
use cgmath::Deg;

/// The way that a piece faces, in degrees.
pub(super) const SOUTH: f32 = 0.0;
pub(super) const EAST: f32 = 90.0;
pub(super) const NORTH: f32 = 180.0;
pub(super) const WEST: f32 = 270.0;

pub const LAMPS: [[f32; 3]; 2] = [[-2.6, 3.5, 0.0], [2.6, 3.5, 0.0]];
pub(super) const CHAIRS: [[f32; 3]; 3] = [[-0.4, 0.0, -2.6], [1.0, 0.0, -2.6], [2.4, 0.0, -2.6]];
pub(super) const SAFE_AT: [f32; 3] = [-4.3, 0.8, 3.7];

#[derive(Clone, Copy)]
pub struct Piece {
    pub model: &'static Model,
    pub place: Matrix,
    pub tint: u32,
    /// Which slide of its picture it shows.
    pub slide: usize,
    pub thing: Option<Thing>,
    pub is_obstacle: bool,
    pub casts_shadow: bool,
}

/// Something that the player can't bump into: it is flat, small, on a wall or on other furniture.
pub(super) fn put(model: &'static Model, at: [f32; 3], facing: f32) -> Piece {
    let place = Matrix::from_translation(at.into()) * Matrix::from_angle_y(Deg(facing));
    Piece { model, place, tint: 0xffffff, slide: 0, thing: None, is_obstacle: false, casts_shadow: true }
}

fn stand(model: &'static Model, [x, z]: [f32; 2], facing: f32) -> Piece {
    Piece { is_obstacle: true, ..put(model, [x, 0.0, z], facing) }
}

impl Piece {
    pub(super) fn tinted(self, tint: u32) -> Self {
        Self { tint, ..self }
    }

    pub(super) fn showing(self, slide: usize) -> Self {
        Self { slide, ..self }
    }

    pub(super) fn being(self, thing: Thing) -> Self {
        Self { thing: Some(thing), ..self }
    }

    pub(super) fn shadowless(self) -> Self {
        Self { casts_shadow: false, ..self }
    }

    /// The middle of its first part.
    pub fn centre(&self) -> Vector {
        (self.place * self.model[0].place()).w.truncate()
    }
}

/// All that never changes.
pub fn furnishings() -> Vec<Piece> {
    let mustard = 0xe2a93a;
    let rust = 0xcc4a2a;
    let navy = 0x3d5a8a;
    let cream = 0xfbf3df;
    let mut pieces = vec![
        // The couches' end.
        stand(&COUCH, [-1.3, 0.0], WEST).tinted(navy),
        stand(&COUCH, [-3.4, -3.5], SOUTH).tinted(navy),
        stand(&ARMCHAIR, [-2.2, 2.2], NORTH).tinted(mustard),
        stand(&OTTOMAN, [-3.2, -1.7], SOUTH).tinted(rust),
        stand(&LOW_TABLE, [-2.9, 0.0], EAST),
        stand(&CABINET, [-4.74, 0.0], EAST),
        stand(&SAFE_TABLE, [-4.3, 3.44], NORTH),
        stand(&BOOKSHELF, [-2.5, 3.78], NORTH),
        put(&SAFE, SAFE_AT, NORTH).being(Thing::Safe),
        put(&PILLOW, [-1.36, 0.0, 0.85], WEST - 20.0).tinted(mustard),
        put(&PILLOW, [-1.36, 0.0, -0.85], WEST + 20.0).tinted(cream),
        put(&PILLOW, [-4.2, 0.0, -3.45], 20.0).tinted(rust),
        put(&BOOKS, [-2.9, 0.46, 0.3], 70.0),
        put(&MUG, [-2.8, 0.46, -0.3], 40.0).tinted(cream),
        put(&POSTER, [-3.4, 0.0, -4.0], SOUTH).showing(2),
        // The desks' end.
        stand(&SNACK_MACHINE, [4.56, 2.3], WEST).being(Thing::Snacks),
        stand(&BIN, [1.45, 3.7], NORTH).tinted(0x7f8c99),
        stand(&BIN, [1.9, 3.7], NORTH).tinted(0x2a8f9c),
        stand(&PLANT, [4.5, 3.55], NORTH),
        stand(&PLANT, [-4.55, -2.6], NORTH),
        put(&POSTER, [5.0, 0.0, -1.95], WEST),
        put(&POSTER, [5.0, 0.0, -0.35], WEST).showing(1),
        put(&BOOKS, [4.6, 0.75, -3.15], 100.0),
        put(&MUG, [4.5, 0.75, -1.65], 200.0).tinted(rust),
        put(&MUG, [0.8, 1.1, -0.4], 0.0).tinted(0x2a8f9c),
        put(&BOOKS, [1.6, 1.1, 1.7], 30.0),
        put(&WHITEBOARD, [-0.2, 0.0, 4.0], NORTH).being(Thing::Whiteboard),
        put(&CLOCK, [-0.2, 2.8, 4.0], NORTH).being(Thing::Clock),
        put(&WINDOW, [1.0, 0.0, -4.1], SOUTH).being(Thing::Window),
        put(&CURTAINS, [1.0, 0.0, -3.9], SOUTH),
    ];
    for [x, z] in [[0.9, -0.3], [1.5, 1.7]] {
        pieces.extend([
            stand(&HIGH_TABLE, [x, z], SOUTH),
            stand(&STOOL, [x - 0.66, z], EAST),
            stand(&STOOL, [x + 0.66, z], WEST),
        ]);
    }
    for z in [-2.7, -1.15, 0.4] {
        pieces.extend([stand(&DESK, [4.6, z], WEST), stand(&DESK_CHAIR, [4.1, z + 0.1], EAST)]);
    }
    let computers = [-2.7, -1.15, 0.4].map(|z| put(&COMPUTER, [4.6, 0.0, z], WEST));
    pieces.extend([computers[0].showing(1), computers[1].being(Thing::Computer), computers[2].showing(1)]);
    for (colour, z) in Colour::CHAIRS.into_iter().zip([1.55, 0.0, -1.55]) {
        pieces.push(put(&TV, [-5.0, 0.0, z], EAST).showing(colour as usize).being(Thing::Tv(colour)));
    }
    // What fills most of the view comes last, so that little of it is shaded only to be covered.
    pieces.extend(CHAIRS.map(|at| put(&COMPASS, at, SOUTH).shadowless()));
    pieces.extend([
        put(&RUG, [-2.8, 0.0, 0.0], SOUTH).shadowless(),
        put(&WALLS, [0.0; 3], SOUTH),
        put(&HARBOUR, [1.0, -1.6, -6.5], SOUTH).shadowless(),
        put(&DAYLIGHT, [3.2, 0.0, 5.35], NORTH).shadowless(),
    ]);
    pieces
}
