//! The computer's choice of shot. It is given a chart of its own shots, and never a fleet.

use crate::{Cell, Cells, Chart, Heat};
use common::Dice;
use common::text::{ParseError, one_of};
use serde::Serialize;
use std::str::FromStr;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Fires at random.
    Easy,
    /// Searches every other square, and fires around its hits.
    #[default]
    Medium,
    /// Fires where a ship is likeliest.
    Hard,
}

impl Level {
    pub const NAMED: [(&str, Self); 3] =
        [("easy", Self::Easy), ("medium", Self::Medium), ("hard", Self::Hard)];

    /// Nothing, once every square has been tried.
    pub fn aim(self, chart: &Chart, dice: &mut Dice) -> Option<Cell> {
        let untried = chart.untried();
        let best = match self {
            Self::Easy => untried.iter().collect(),
            Self::Medium => {
                let wrecks = chart.wrecks().into_iter().flatten();
                let wounds = wrecks.fold(chart.hits(), |hits, wreck| hits - wreck.cells());
                highest(untried, |cell| rule_of_thumb(cell, wounds))
            }
            Self::Hard => {
                let heat = Heat::of(chart);
                highest(untried, |cell| heat.at(cell))
            }
        };
        dice.pick(&best)
    }
}

/// Best is in line with two hits, then beside one, then on the black squares of a chessboard.
fn rule_of_thumb(cell: Cell, wounds: Cells) -> f64 {
    let in_line = |(down, across): (i8, i8)| {
        let is_wound =
            |steps: &i8| cell.step(down * steps, across * steps).is_some_and(|next| wounds.has(next));
        (1..=2).take_while(is_wound).count() as u8
    };
    let longest = [(0, 1), (1, 0), (0, -1), (-1, 0)].map(in_line).into_iter().max().unwrap_or(0);
    f64::from(longest * 2 + (cell.row() + cell.column()) % 2)
}

fn highest(cells: Cells, score: impl Fn(Cell) -> f64) -> Vec<Cell> {
    let top = cells.iter().map(&score).fold(0.0, f64::max);
    // Equal chances can differ by rounding.
    cells.iter().filter(|&cell| score(cell) >= top - 1e-9).collect()
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        one_of(&Self::NAMED, text)
    }
}
