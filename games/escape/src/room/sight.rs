//! What the player is looking at.

use super::{Matrix, Piece, Vector};
use crate::Thing;
use cgmath::{InnerSpace, SquareMatrix, Transform};

/// In metres.
const REACH: f32 = 4.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eye {
    pub at: Vector,
    /// Of length 1.
    pub forward: Vector,
}

impl Eye {
    /// Half the view's height, one metre ahead. A narrow screen sees higher, so as to see wide enough.
    pub fn lens(aspect: f32) -> f32 {
        (0.55 / aspect).clamp(0.58, 1.0)
    }

    /// Turned by so much to the right and up, one metre ahead.
    pub fn glance(self, right: f32, up: f32) -> Self {
        let sideways = self.forward.cross(Vector::unit_y()).normalize();
        Self {
            forward: (self.forward + sideways * right + sideways.cross(self.forward) * up).normalize(),
            ..self
        }
    }

    /// Square on to a thing, and just near enough to see all of it.
    pub fn before(piece: &Piece, aspect: f32) -> Self {
        let size = piece.model[0].size;
        // The safe's label is above its dial.
        let (width, height) = if piece.thing == Some(Thing::Safe) { (0.6, 0.72) } else { (size.x, size.y) };
        let outward = piece.place.z.truncate();
        Self {
            at: piece.centre() + outward * 0.58 * height.max(width / aspect) / Self::lens(aspect),
            forward: -outward,
        }
    }
}

/// Every part of the room, as a box that stops a look.
pub struct Sight(Vec<Solid>);

struct Solid {
    /// From the room to about the box's centre.
    inward: Matrix,
    half: Vector,
    thing: Option<Thing>,
}

impl Sight {
    pub fn of(pieces: &[Piece]) -> Self {
        let solids = pieces.iter().flat_map(|piece| {
            piece.model.iter().filter_map(|part| {
                Some(Solid {
                    inward: (piece.place * part.place()).invert()?,
                    half: part.size / 2.0,
                    thing: piece.thing,
                })
            })
        });
        Self(solids.collect())
    }

    /// The first thing straight ahead, however far, unless something else is in the way.
    pub fn ahead(&self, eye: Eye) -> Option<(Thing, f32)> {
        let hits = self.0.iter().filter_map(|solid| Some((solid.thing, solid.distance(eye)?)));
        let (thing, distance) = hits.min_by(|a, b| a.1.total_cmp(&b.1))?;
        Some((thing?, distance))
    }

    /// What is within reach. A near miss counts, and a cube or the key wins over what it lies on.
    pub fn target(&self, eye: Eye) -> Option<Thing> {
        const NEAR: f32 = 0.03;
        let glances = [(0.0, 0.0), (NEAR, 0.0), (-NEAR, 0.0), (0.0, NEAR), (0.0, -NEAR)];
        let seen = glances.into_iter().filter_map(|(right, up)| self.ahead(eye.glance(right, up)));
        let things = seen.filter(|&(_, distance)| distance <= REACH).map(|(thing, _)| thing);
        things.min_by_key(|thing| !matches!(thing, Thing::Cube(_) | Thing::Key))
    }
}

impl Solid {
    fn distance(&self, eye: Eye) -> Option<f32> {
        let from = self.inward * eye.at.extend(1.0);
        let along = self.inward.transform_vector(eye.forward);
        let mut enters = 0.0f32;
        let mut leaves = f32::MAX;
        for axis in 0..3 {
            let [a, b] = [-1.0, 1.0].map(|side| (side * self.half[axis] - from[axis]) / along[axis]);
            enters = enters.max(a.min(b));
            leaves = leaves.min(a.max(b));
        }
        (enters <= leaves).then_some(enters)
    }
}
