//! A side's ships, placed as the rules allow.

use crate::{Cell, Cells, Refusal, Rules, Ship};
use common::Dice;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fleet(Vec<Ship>);

impl Fleet {
    pub fn new(ships: &[Ship], rules: &Rules) -> Result<Self, Refusal> {
        afloat(ships, rules)?;
        match overlap(ships) {
            Some(cell) => Err(Refusal::Overlap(cell)),
            None => Ok(Self(ships.to_vec())),
        }
    }

    /// Every legal fleet is as likely as any other. Moving only the ship that overlaps would favour some.
    pub fn random(rules: &Rules, dice: &mut Dice) -> Self {
        let choices: Vec<Vec<Ship>> =
            rules.ships.iter().map(|&length| Ship::every(length, rules.size)).collect();
        loop {
            let ships: Vec<Ship> = choices.iter().filter_map(|ways| dice.pick(ways)).collect();
            if overlap(&ships).is_none() {
                return Self(ships);
            }
        }
    }

    pub fn ships(&self) -> &[Ship] {
        &self.0
    }
}

/// Checks that these are the agreed ships, and all on the board.
pub(crate) fn afloat(ships: &[Ship], rules: &Rules) -> Result<(), Refusal> {
    if !ships.iter().map(|ship| &ship.length).eq(rules.ships.iter()) {
        return Err(Refusal::WrongShips);
    }
    match ships.iter().find(|ship| !ship.fits(rules.size)) {
        Some(ship) => Err(Refusal::Aground(*ship)),
        None => Ok(()),
    }
}

/// The squares that hold more than one ship.
pub(crate) fn overlaps(ships: &[Ship]) -> Cells {
    let mut taken = Cells::default();
    let mut twice = Cells::default();
    for cells in ships.iter().map(|ship| ship.cells()) {
        twice = twice | (cells & taken);
        taken = taken | cells;
    }
    twice
}

fn overlap(ships: &[Ship]) -> Option<Cell> {
    overlaps(ships).iter().next()
}
