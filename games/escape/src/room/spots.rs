//! Where cubes may be hidden. Seeds and saves depend on the order.

use super::Stance::{self, Crouching, Hovering, Standing};
use crate::Place;

pub struct Spot {
    pub(super) at: [f32; 3],
    pub place: Place,
    /// The stance that finds it.
    pub stance: Stance,
    /// Whether no other stance gives even a glimpse.
    pub is_screened: bool,
    pub words: &'static str,
}

const fn spot(at: [f32; 3], place: Place, stance: Stance, words: &'static str) -> Spot {
    Spot { at, place, stance, is_screened: false, words }
}

const fn screened(at: [f32; 3], place: Place, stance: Stance, words: &'static str) -> Spot {
    Spot { is_screened: true, ..spot(at, place, stance, words) }
}

pub const SPOTS: [Spot; 15] = [
    screened([0.9, 0.885, -0.3], Place::Tables, Crouching, "under the middle high table"),
    screened([1.5, 0.885, 1.7], Place::Tables, Crouching, "under the high table by the door"),
    screened([-2.4, 1.93, 3.73], Place::Whiteboard, Hovering, "on top of the bookshelf"),
    screened([4.7, 1.9, 2.3], Place::Tables, Hovering, "on top of the snack machine"),
    spot([-2.9, 0.012, -0.1], Place::Couches, Crouching, "under the low table"),
    spot([4.8, 0.0, -3.05], Place::Desks, Crouching, "under the desk by the window"),
    spot([-4.8, 0.1, 0.2], Place::Tvs, Crouching, "inside the TV cabinet"),
    spot([-4.3, 0.0, 3.7], Place::Safe, Crouching, "under the safe's table"),
    spot([-2.7, 0.46, -3.4], Place::Couches, Standing, "on the corner couch"),
    spot([-0.9, 0.91, -3.92], Place::Window, Standing, "on the window sill"),
    spot([1.45, 0.45, 3.7], Place::Door, Standing, "in a bin"),
    spot([-2.95, 1.01, 3.74], Place::Whiteboard, Standing, "among the books"),
    spot([4.7, 0.75, 0.95], Place::Desks, Standing, "on the desk by the snack machine"),
    spot([-4.76, 0.6, -0.75], Place::Tvs, Standing, "on the TV cabinet"),
    spot([-2.2, 0.46, 2.1], Place::Couches, Standing, "on the armchair"),
];
