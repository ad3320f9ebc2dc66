//! The lounge in three dimensions, in metres. East is +x, up is +y and south is +z.
//!
//! One list of pieces is drawn, walked around and looked at, so the three can't disagree.

mod building;
mod fittings;
mod footprint;
mod furniture;
mod layout;
mod moving;
mod part;
mod sight;
mod spots;
mod walker;

pub use layout::{LAMPS, Piece, furnishings};
pub use moving::Angles;
pub use part::{Model, Part, Shape, Surface};
pub use sight::{Eye, Sight};
pub use spots::SPOTS;
pub use walker::{Stance, Walker};

pub type Vector = cgmath::Vector3<f32>;
pub type Matrix = cgmath::Matrix4<f32>;
