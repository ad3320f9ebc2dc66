//! The simple shapes that every model is made of.

use super::{Matrix, Vector};
use cgmath::{Deg, Euler};
use std::sync::LazyLock;

/// It stands on its origin and faces +z. Its first part is what a close-up looks at.
pub type Model = LazyLock<Vec<Part>>;

/// Gathers parts and groups of parts.
macro_rules! parts {
    ($($parts:expr),* $(,)?) => {
        std::iter::empty()$(.chain($parts))*.collect::<Vec<_>>()
    };
}
pub(super) use parts;

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// With edges rounded to this radius, when seen from near.
    Block(f32),
    /// Upright, with its foot this share of the width of its top.
    Drum(f32),
    Ball,
}

/// The page paints each named picture.
#[derive(Clone, Copy, PartialEq)]
pub enum Surface {
    /// Repeats after this many metres.
    Tiled(&'static str, f32),
    /// Covers each face once. The picture is a column of this many slides, of which a piece shows one.
    Printed(&'static str, usize),
    /// The same, giving its own light.
    Glowing(&'static str, usize),
}

#[derive(Clone, Copy)]
pub struct Part {
    pub shape: Shape,
    pub size: Vector,
    centre: Vector,
    /// In degrees about each axis.
    turn: [f32; 3],
    pub colour: u32,
    pub surface: Surface,
    /// Left out when seen from afar.
    pub is_fine: bool,
}

/// `foot` is the middle of its underside.
pub(super) fn block(foot: [f32; 3], size: [f32; 3], colour: u32) -> Part {
    let centre = Vector::from(foot) + Vector::unit_y() * size[1] / 2.0;
    let surface = Surface::Tiled("plain", 1.0);
    Part {
        shape: Shape::Block(0.0),
        size: size.into(),
        centre,
        turn: [0.0; 3],
        colour,
        surface,
        is_fine: false,
    }
}

pub(super) fn drum(foot: [f32; 3], width: f32, height: f32, colour: u32) -> Part {
    block(foot, [width, height, width], colour).shaped(Shape::Drum(1.0))
}

/// A drum that faces forwards.
pub(super) fn disc([x, y, z]: [f32; 3], width: f32, depth: f32, colour: u32) -> Part {
    drum([x, y - depth / 2.0, z], width, depth, colour).turned([90.0, 0.0, 0.0])
}

pub(super) fn cushion(foot: [f32; 3], size: [f32; 3], colour: u32) -> Part {
    block(foot, size, colour).rounded(0.06).with(Surface::Tiled("cloth", 0.25))
}

pub(super) fn plank(foot: [f32; 3], size: [f32; 3], colour: u32) -> Part {
    block(foot, size, colour).with(Surface::Tiled("wood", 0.9))
}

/// An upright picture.
pub(super) fn sheet(foot: [f32; 3], [width, height]: [f32; 2], surface: Surface) -> Part {
    block(foot, [width, height, 0.004], 0xffffff).with(surface)
}

impl Part {
    pub(super) fn shaped(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }

    pub(super) fn rounded(self, radius: f32) -> Self {
        self.shaped(Shape::Block(radius.min(self.size.x.min(self.size.y).min(self.size.z) / 2.0)))
    }

    pub(super) fn with(self, surface: Surface) -> Self {
        Self { surface, ..self }
    }

    pub(super) fn turned(self, turn: [f32; 3]) -> Self {
        Self { turn, ..self }
    }

    pub(super) fn fine(self) -> Self {
        Self { is_fine: true, ..self }
    }

    /// Itself and its mirror image, left and right.
    pub(super) fn pair(self) -> [Self; 2] {
        let [x, y, z] = self.turn;
        [self, Self { centre: Vector { x: -self.centre.x, ..self.centre }, turn: [x, -y, -z], ..self }]
    }

    /// At all four corners.
    pub(super) fn corners(self) -> impl Iterator<Item = Self> {
        self.pair()
            .into_iter()
            .chain(Self { centre: Vector { z: -self.centre.z, ..self.centre }, ..self }.pair())
    }

    /// Evenly around the model's upright axis.
    pub(super) fn around(self, count: u8) -> impl Iterator<Item = Self> {
        (0..count).map(move |index| {
            let angle = 360.0 * f32::from(index) / f32::from(count);
            let centre = (Matrix::from_angle_y(Deg(angle)) * self.centre.extend(1.0)).truncate();
            Self { centre, turn: [self.turn[0], self.turn[1] + angle, self.turn[2]], ..self }
        })
    }

    /// From about its own centre into the model.
    pub fn place(&self) -> Matrix {
        let [x, y, z] = self.turn.map(Deg);
        Matrix::from_translation(self.centre)
            * Matrix::from_angle_y(y)
            * Matrix::from(Euler::new(x, Deg(0.0), z))
    }
}

impl IntoIterator for Part {
    type Item = Self;
    type IntoIter = std::iter::Once<Self>;

    fn into_iter(self) -> Self::IntoIter {
        std::iter::once(self)
    }
}
