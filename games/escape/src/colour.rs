//! The puzzles' colours. Each always comes with its symbol.

use serde::Serialize;
use std::fmt;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    Red,
    Green,
    Blue,
    Yellow,
}

impl Colour {
    pub const ALL: [Self; 4] = [Self::Red, Self::Green, Self::Blue, Self::Yellow];
    /// Each has a chair and a TV.
    pub const CHAIRS: [Self; 3] = [Self::Red, Self::Green, Self::Blue];

    pub fn paint(self) -> u32 {
        [0xd5391b, 0x2f9a4f, 0x2f6fd0, 0xf6c445][self as usize]
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["red heart", "green triangle", "blue square", "yellow star"][*self as usize])
    }
}
