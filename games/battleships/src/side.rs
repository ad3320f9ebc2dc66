//! The two sides.

use crate::Lengths;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Whoever creates a match is the captain. The computer, or whoever joins, is Jarnaby.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Captain,
    Jarnaby,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Captain, Self::Jarnaby];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// For the start of a sentence.
    pub fn name(self) -> &'static str {
        ["The captain", "Jarnaby"][self as usize]
    }

    pub fn ship_names(self) -> [&'static str; Lengths::MOST] {
        match self {
            Self::Captain => ["Salty Terrier", "Sea Biscuit", "Wagging Tail", "Good Boy", "Little Nipper"],
            Self::Jarnaby => ["Red Tape", "Fine Print", "Press Release", "Backbencher", "Soundbite"],
        }
    }
}
