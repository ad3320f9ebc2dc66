//! One ship, and where it lies.

use crate::{Cell, Cells, Size};
use common::text::{ParseError, synonym_of};
use serde::{Deserialize, Serialize};
use std::str::FromStr;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Heading {
    Across,
    Down,
}

impl FromStr for Heading {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let headings = [("across a horizontal h", Self::Across), ("down d vertical v", Self::Down)];
        synonym_of(&headings, text).ok_or_else(|| ParseError::expected("across or down", text))
    }
}

/// `at` is its top or left square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Ship {
    pub at: Cell,
    pub heading: Heading,
    pub length: u8,
}

impl Ship {
    /// Every way for a ship to lie on an empty grid. Seeds depend on the order.
    pub fn every(length: u8, size: Size) -> Vec<Self> {
        // A single square lies the same both ways.
        let headings = &[Heading::Across, Heading::Down][..length.min(2).into()];
        let lying = |at| headings.iter().map(move |&heading| Self { at, heading, length });
        size.cells().iter().flat_map(lying).filter(|ship| ship.fits(size)).collect()
    }

    /// The rows and the columns that it takes up.
    pub(crate) fn extent(self) -> (u8, u8) {
        match self.heading {
            Heading::Across => (1, self.length),
            Heading::Down => (self.length, 1),
        }
    }

    pub fn fits(self, size: Size) -> bool {
        let (rows, columns) = self.extent();
        self.at.row().saturating_add(rows).max(self.at.column().saturating_add(columns)) <= size.get()
    }

    pub fn cells(self) -> Cells {
        let along = |steps: u8| match self.heading {
            Heading::Across => self.at.step(0, steps as i8),
            Heading::Down => self.at.step(steps as i8, 0),
        };
        (0..self.length).map_while(along).collect()
    }
}
