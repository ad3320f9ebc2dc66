//! One side's shots and their results, and what follows from those alone.

use crate::{Cell, Cells, Refusal, Rules, Ship};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Shot {
    pub at: Cell,
    pub hit: bool,
    /// The ship's place in the rules' list.
    pub sank: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Chart {
    pub rules: Rules,
    pub shots: Vec<Shot>,
}

impl Chart {
    pub fn new(rules: Rules) -> Self {
        Self { rules, shots: Vec::new() }
    }

    /// What the next shot would do to these ships.
    pub fn try_on(&self, ships: &[Ship], at: Cell) -> Result<Shot, Refusal> {
        if !self.rules.size.cells().has(at) {
            return Err(Refusal::OffBoard(at, self.rules.size));
        }
        if !self.untried().has(at) {
            return Err(Refusal::Repeated(at));
        }
        let struck = ships.iter().position(|ship| ship.cells().has(at));
        let hits = self.hits() | Cells::from_iter([at]);
        Ok(Shot {
            at,
            hit: struck.is_some(),
            sank: struck.filter(|&ship| ships[ship].cells().is_within(hits)),
        })
    }

    pub fn is_won(&self) -> bool {
        self.shots.iter().filter(|shot| shot.sank.is_some()).count() == self.rules.ships.len()
    }

    pub fn untried(&self) -> Cells {
        self.rules.size.cells() - squares(&self.shots, |_| true)
    }

    pub fn hits(&self) -> Cells {
        squares(&self.shots, |shot| shot.hit)
    }

    /// The number of the shot that sank a ship, from 0.
    pub(crate) fn sinking(&self, ship: usize) -> Option<usize> {
        self.shots.iter().position(|shot| shot.sank == Some(ship))
    }

    /// Every way that one ship could lie, whatever the others do.
    pub(crate) fn ways(&self, ship: usize) -> Vec<Ship> {
        let sinking = self.sinking(ship);
        let hits = squares(&self.shots[..sinking.map_or(self.shots.len(), |shot| shot + 1)], |shot| shot.hit);
        let barred = squares(&self.shots, |shot| !shot.hit || shot.sank.is_some_and(|sunk| sunk != ship));
        let mut ways = Ship::every(self.rules.ships[ship], self.rules.size);
        ways.retain(|way| {
            let cells = way.cells();
            !cells.overlaps(barred)
                && match sinking {
                    Some(shot) => cells.is_within(hits) && cells.has(self.shots[shot].at),
                    None => !cells.is_within(hits),
                }
        });
        ways
    }

    /// Where each sunk ship lies, if only one way fits. Ships may touch, so a row of hits can leave it in doubt.
    pub fn wrecks(&self) -> Vec<Option<Ship>> {
        let ships = 0..self.rules.ships.len();
        let if_sunk = |ship| self.sinking(ship).map_or(Vec::new(), |_| self.ways(ship));
        let mut ways: Vec<Vec<Ship>> = ships.clone().map(if_sunk).collect();
        // Each wreck that is certain may settle another, so go round once for each ship.
        for ship in ships.clone().flat_map(|_| ships.clone()) {
            if let [wreck] = ways[ship][..] {
                ways.iter_mut().for_each(|ways| ways.retain(|way| !way.cells().overlaps(wreck.cells())));
                ways[ship] = vec![wreck];
            }
        }
        ways.iter().map(|ways| ways.first().copied().filter(|_| ways.len() == 1)).collect()
    }
}

fn squares(shots: &[Shot], counts: impl Fn(&Shot) -> bool) -> Cells {
    shots.iter().filter(|shot| counts(shot)).map(|shot| shot.at).collect()
}
