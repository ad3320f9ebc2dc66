//! The floor that the furniture takes up.

use super::layout::CHAIRS;
use super::{Piece, Vector, furnishings};
use cgmath::{ElementWise, Vector2, vec2};
use std::sync::LazyLock;

pub(super) struct Footprint {
    least: Vector2<f32>,
    most: Vector2<f32>,
}

pub(super) static OBSTACLES: LazyLock<Vec<Footprint>> = LazyLock::new(|| {
    // A swivel chair takes up all that it sweeps.
    let chairs =
        CHAIRS.map(|[x, _, z]| Footprint { least: vec2(x - 0.38, z - 0.38), most: vec2(x + 0.38, z + 0.38) });
    furnishings().iter().filter(|piece| piece.is_obstacle).map(Footprint::of).chain(chairs).collect()
});

impl Footprint {
    fn of(piece: &Piece) -> Self {
        let mut print = Self { least: vec2(f32::MAX, f32::MAX), most: vec2(f32::MIN, f32::MIN) };
        for (part, corner) in piece.model.iter().flat_map(|part| (0..8).map(move |corner| (part, corner))) {
            let side: Vector = [1, 2, 4].map(|bit| if corner & bit == 0 { -0.5 } else { 0.5 }).into();
            let at = piece.place * part.place() * part.size.mul_element_wise(side).extend(1.0);
            print.least = print.least.zip(vec2(at.x, at.z), f32::min);
            print.most = print.most.zip(vec2(at.x, at.z), f32::max);
        }
        print
    }

    /// From its nearest point.
    pub fn away(&self, at: Vector2<f32>) -> Vector2<f32> {
        at - at.zip(self.least, f32::max).zip(self.most, f32::min)
    }
}
