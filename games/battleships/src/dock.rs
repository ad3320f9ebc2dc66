//! A fleet that is being arranged. Ships stay on the board, but may overlap, so that one can be moved past another.

use crate::{Cell, Cells, Fleet, Heading, Refusal, Rules, Ship, fleet};
use common::{Dice, Seed};

pub struct Dock {
    rules: Rules,
    dice: Dice,
    ships: Vec<Ship>,
}

impl Dock {
    /// Starts from a random fleet, which says nothing of the computer's.
    pub fn new(rules: &Rules, seed: &Seed) -> Self {
        let mut dock =
            Self { rules: rules.clone(), dice: Dice::for_purpose(seed, "dock"), ships: Vec::new() };
        dock.shuffle();
        dock
    }

    pub fn shuffle(&mut self) {
        self.ships = Fleet::random(&self.rules, &mut self.dice).ships().to_vec();
    }

    pub fn arrange(&mut self, ships: Vec<Ship>) -> Result<(), Refusal> {
        fleet::afloat(&ships, &self.rules).map(|()| self.ships = ships)
    }

    /// Moves a ship as far as the edge lets it go.
    pub fn nudge(&mut self, index: usize, down: i8, across: i8) {
        let Some(ship) = self.ships.get_mut(index) else { return };
        let (rows, columns) = ship.extent();
        let moved = |from: u8, by, extent| from.saturating_add_signed(by).min(self.rules.size.get() - extent);
        let at = Cell::new(moved(ship.at.row(), down, rows), moved(ship.at.column(), across, columns));
        ship.at = at.unwrap_or(ship.at);
    }

    /// Turns a ship about its middle.
    pub fn turn(&mut self, index: usize) {
        let Some(ship) = self.ships.get_mut(index) else { return };
        let half = (ship.length as i8 - 1) / 2;
        let (heading, down) = match ship.heading {
            Heading::Across => (Heading::Down, -half),
            Heading::Down => (Heading::Across, half),
        };
        ship.heading = heading;
        self.nudge(index, down, -down);
    }

    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    pub fn overlaps(&self) -> Cells {
        fleet::overlaps(&self.ships)
    }
}
