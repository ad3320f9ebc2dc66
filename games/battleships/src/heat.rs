//! The chance of a ship on each square, from the placements that still fit.
//!
//! Every way of explaining the hits is listed exactly. The ships that it leaves unhit are counted one at a time, as if
//! they could overlap each other, which costs little accuracy and saves listing billions of fleets.

use crate::{Cell, Cells, Chart};

/// Far more than the computer's own shots lead to. It bounds the work on a chart of scattered hits.
const MOST_EXPLANATIONS: u32 = 20_000;

pub struct Heat([f64; Cell::COUNT]);

impl Heat {
    pub fn of(chart: &Chart) -> Self {
        let hits = chart.hits();
        let ships = (0..chart.rules.ships.len()).map(|ship| {
            let ways = chart.ways(ship).into_iter().map(|way| Way { cells: way.cells(), weight: 0.0 });
            let (hit, unhit) = ways.partition(|way| way.cells.overlaps(hits));
            Suspect { hit, unhit, chosen: None }
        });
        let mut search = Search { ships: ships.collect(), total: 0.0, explanations: 0 };
        search.explain(hits, Cells::default());

        let mut heat = [0.0; Cell::COUNT];
        for way in search.ships.iter().flat_map(|ship| ship.hit.iter().chain(&ship.unhit)) {
            (way.cells - hits).iter().for_each(|cell| heat[usize::from(cell.index())] += way.weight);
        }
        Self(heat.map(|weight| (weight / search.total.max(1.0)).min(1.0)))
    }

    /// From 0 to 1. A square that has been fired at has 0.
    pub fn at(&self, cell: Cell) -> f64 {
        self.0[usize::from(cell.index())]
    }
}

struct Way {
    cells: Cells,
    /// The number of fleets in which the ship lies so.
    weight: f64,
}

/// The ways that one ship could lie.
struct Suspect {
    hit: Vec<Way>,
    unhit: Vec<Way>,
    /// The one of `hit` that is being tried.
    chosen: Option<usize>,
}

impl Suspect {
    fn room(&self, taken: Cells) -> f64 {
        match self.chosen {
            Some(_) => 1.0,
            None => self.unhit.iter().filter(|way| !way.cells.overlaps(taken)).count() as f64,
        }
    }
}

struct Search {
    ships: Vec<Suspect>,
    total: f64,
    explanations: u32,
}

impl Search {
    /// Lays some ship over the first hit that has none, in every way.
    fn explain(&mut self, hits: Cells, taken: Cells) {
        let Some(hit) = (hits - taken).iter().next() else { return self.count(taken) };
        for ship in 0..self.ships.len() {
            if self.ships[ship].chosen.is_some() || self.explanations >= MOST_EXPLANATIONS {
                continue;
            }
            for way in 0..self.ships[ship].hit.len() {
                let cells = self.ships[ship].hit[way].cells;
                if cells.has(hit) && !cells.overlaps(taken) {
                    self.ships[ship].chosen = Some(way);
                    self.explain(hits, taken | cells);
                }
            }
            self.ships[ship].chosen = None;
        }
    }

    /// Adds the fleets that complete this explanation.
    fn count(&mut self, taken: Cells) {
        let rooms: Vec<f64> = self.ships.iter().map(|ship| ship.room(taken)).collect();
        let fleets: f64 = rooms.iter().product();
        self.total += fleets;
        self.explanations += u32::from(fleets > 0.0);
        for (ship, room) in self.ships.iter_mut().zip(rooms) {
            match ship.chosen {
                Some(way) => ship.hit[way].weight += fleets,
                None => {
                    let free = ship.unhit.iter_mut().filter(|way| !way.cells.overlaps(taken));
                    free.for_each(|way| way.weight += fleets / room);
                }
            }
        }
    }
}
