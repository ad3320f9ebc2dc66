//! All that the player has changed in the room.

use crate::deal::Deal;
use crate::room::SPOTS;
use crate::{Colour, Thing};
use serde::Serialize;
use tsify::Tsify;

/// What is to be done next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Computer,
    Chairs,
    Safe,
    Key,
    Door,
    Escaped,
}

impl Stage {
    pub(crate) const ALL: [Self; 6] =
        [Self::Computer, Self::Chairs, Self::Safe, Self::Key, Self::Door, Self::Escaped];
}

/// What is worth noting down. Saves depend on the order.
pub(crate) const CLUES: [Thing; 8] = {
    use {Colour::*, Thing::*};
    [Whiteboard, Tv(Red), Tv(Green), Tv(Blue), Chair(Red), Chair(Green), Chair(Blue), Safe]
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Progress {
    pub stage: Stage,
    pub taken: [bool; SPOTS.len()],
    /// Which of the clues have been read.
    pub read: [bool; CLUES.len()],
    pub lamps: [bool; 2],
    pub directions: [u8; 3],
    pub dial: u8,
    /// The digits typed or the numbers set so far, whichever the stage asks for.
    pub entered: Vec<u8>,
    /// How many of each stage's hints have been given.
    pub hints: [u8; Stage::ALL.len()],
    /// The first two hints as they were last given, since their words depend on what had been found by then.
    pub cube_hints: [String; 2],
    pub milliseconds: u32,
}

impl Progress {
    pub fn new(deal: &Deal) -> Self {
        Self {
            stage: Stage::Computer,
            taken: [false; SPOTS.len()],
            read: [false; CLUES.len()],
            lamps: [true; 2],
            directions: deal.first_directions,
            dial: 0,
            entered: Vec::new(),
            hints: [0; Stage::ALL.len()],
            cube_hints: Default::default(),
            milliseconds: 0,
        }
    }

    /// The cube that still lies in a spot.
    pub fn cube(&self, deal: &Deal, spot: usize) -> Option<Colour> {
        deal.cubes.get(spot).copied().flatten().filter(|_| !self.taken[spot])
    }

    /// For each colour.
    pub fn found(&self, deal: &Deal) -> [usize; 4] {
        let taken = || deal.cubes.iter().zip(self.taken).filter(|&(_, is_taken)| is_taken);
        Colour::ALL.map(|colour| taken().filter(|&(&cube, _)| cube == Some(colour)).count())
    }

    pub fn has_read(&self, thing: Thing) -> bool {
        CLUES.into_iter().zip(self.read).any(|clue| clue == (thing, true))
    }

    /// A thing is read only while it shows its clue.
    pub fn note(&mut self, thing: Thing) {
        let is_showing = match thing {
            Thing::Tv(_) => self.stage > Stage::Computer,
            Thing::Chair(_) => self.stage > Stage::Chairs,
            Thing::Safe => self.stage <= Stage::Safe,
            _ => true,
        };
        CLUES
            .into_iter()
            .zip(&mut self.read)
            .for_each(|(clue, is_read)| *is_read |= is_showing && clue == thing);
    }

    pub fn has(&self, deal: &Deal, thing: Thing) -> bool {
        match thing {
            Thing::Cube(spot) => self.cube(deal, spot).is_some(),
            Thing::Key => self.stage == Stage::Key,
            _ => Thing::all().any(|real| real == thing),
        }
    }
}
