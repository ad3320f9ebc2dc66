//! What can be used.

use crate::Colour;
use crate::room::SPOTS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Whiteboard,
    Computer,
    Safe,
    Key,
    Door,
    Clock,
    Window,
    Snacks,
    Tv(Colour),
    Chair(Colour),
    /// 0 is for the lamp over the couches, and 1 for the lamp over the desks.
    Switch(usize),
    /// By its hiding spot.
    Cube(usize),
}

impl Thing {
    /// The page knows a thing by its place in this list.
    pub fn all() -> impl Iterator<Item = Self> {
        use Thing::*;
        let single = [Whiteboard, Computer, Safe, Key, Door, Clock, Window, Snacks, Switch(0), Switch(1)];
        let coloured = Colour::CHAIRS.into_iter().flat_map(|colour| [Tv(colour), Chair(colour)]);
        single.into_iter().chain(coloured).chain((0..SPOTS.len()).map(Cube))
    }

    pub fn number(self) -> usize {
        Self::all().take_while(|&other| other != self).count()
    }
}
