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
            Suspect { hit, unhit, chosen: None, at_risk: Vec::new(), blocked: Vec::new(), shared_weight: 0.0 }
        });
        let mut search = Search { ships: ships.collect(), total: 0.0, explanations: 0 };
        let reach = search.ships.iter().flat_map(|ship| &ship.hit).fold(hits, |all, way| all | way.cells);
        for ship in &mut search.ships {
            let ways = ship.unhit.iter().map(|way| way.cells).enumerate();
            ship.at_risk = ways.filter(|(_, cells)| cells.overlaps(reach)).collect();
        }
        search.explain(hits, Cells::default());

        for ship in &mut search.ships {
            ship.unhit.iter_mut().for_each(|way| way.weight += ship.shared_weight);
        }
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
    /// Those of `unhit` that any explanation could rule out.
    at_risk: Vec<(usize, Cells)>,
    /// Those that the explanation in hand rules out.
    blocked: Vec<usize>,
    /// Still to be added to the weight of each of `unhit`.
    shared_weight: f64,
}

impl Suspect {
    /// How many ways it can lie beside what is taken. It notes those that it can't.
    fn room(&mut self, taken: Cells) -> f64 {
        self.blocked.clear();
        if self.chosen.is_some() {
            return 1.0;
        }
        for &(index, cells) in &self.at_risk {
            if cells.overlaps(taken) {
                self.blocked.push(index);
            }
        }
        (self.unhit.len() - self.blocked.len()) as f64
    }

    /// Few ways are blocked, so it is quicker to credit all of them at once and take those back.
    fn credit(&mut self, fleets: f64) {
        if let Some(way) = self.chosen {
            self.hit[way].weight += fleets;
            return;
        }
        let each = fleets / (self.unhit.len() - self.blocked.len()) as f64;
        self.shared_weight += each;
        self.blocked.iter().for_each(|&way| self.unhit[way].weight -= each);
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
        let fleets: f64 = self.ships.iter_mut().map(|ship| ship.room(taken)).product();
        if fleets > 0.0 {
            self.total += fleets;
            self.explanations += 1;
            self.ships.iter_mut().for_each(|ship| ship.credit(fleets));
        }
    }
}
