//! The seven species. No other code knows one from another.

mod tame;
mod wild;

use crate::Kind;

/// Saves depend on the order.
pub const ALL: [Kind; 7] = [
    Kind::Wild(&wild::Tiger),
    Kind::Wild(&wild::Wolf),
    Kind::Wild(&wild::Bear),
    Kind::Tame(&tame::Bird),
    Kind::Tame(&tame::Cat),
    Kind::Tame(&tame::Dog),
    Kind::Tame(&tame::Horse),
];
