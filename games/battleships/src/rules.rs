//! What both sides agree on before a battle.

use crate::{Cell, Cells};
use common::text::ParseError;
use serde::{Deserialize, Serialize};
use std::{ops::Deref, str::FromStr};
use tsify::Tsify;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
// Either may be left out of an order, but a view has both.
#[tsify(type = "{ size: Size; ships: Lengths }")]
pub struct Rules {
    pub size: Size,
    pub ships: Lengths,
}

/// The number of rows, and of columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(try_from = "u8")]
pub struct Size(u8);

impl Size {
    const SMALLEST: Self = Self(8);
    pub const LARGEST: Self = Self(10);
    const WANTED: &str = "a grid size of 8, 9 or 10";

    pub const fn get(self) -> u8 {
        self.0
    }

    pub fn cells(self) -> Cells {
        (0..self.0).flat_map(|row| (0..self.0).filter_map(move |column| Cell::new(row, column))).collect()
    }

    pub(crate) fn off_board(self, what: &str) -> String {
        format!("{what} is off the board, which runs from A1 to {}{}.", char::from(b'A' + self.0 - 1), self.0)
    }
}

impl Default for Size {
    fn default() -> Self {
        Self(9)
    }
}

impl TryFrom<u8> for Size {
    type Error = ParseError;

    fn try_from(size: u8) -> Result<Self, ParseError> {
        let fits = (Self::SMALLEST.0..=Self::LARGEST.0).contains(&size);
        fits.then_some(Self(size)).ok_or_else(|| ParseError::expected(Self::WANTED, &size.to_string()))
    }
}

impl FromStr for Size {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.trim().parse::<u8>().map_err(|_| ParseError::expected(Self::WANTED, text))?.try_into()
    }
}

/// The length of each ship. No ship is longer than the smallest grid, so any fleet fits any grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(try_from = "Vec<u8>")]
pub struct Lengths(Vec<u8>);

impl Lengths {
    pub const MOST: usize = 5;
}

impl Default for Lengths {
    fn default() -> Self {
        Self(vec![5, 4, 3, 3, 2])
    }
}

impl Deref for Lengths {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl TryFrom<Vec<u8>> for Lengths {
    type Error = ParseError;

    fn try_from(lengths: Vec<u8>) -> Result<Self, ParseError> {
        if !(1..=Self::MOST).contains(&lengths.len()) {
            return Err(ParseError::new(format!("Expected 1 to 5 ships, not {}.", lengths.len())));
        }
        match lengths.iter().find(|length| !(1..=Size::SMALLEST.0).contains(length)) {
            Some(length) => Err(ParseError::new(format!("A ship is 1 to 8 squares long, not {length}."))),
            None => Ok(Self(lengths)),
        }
    }
}

impl FromStr for Lengths {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let words = text.split(|letter: char| letter.is_whitespace() || letter == ',');
        let lengths: Result<Vec<u8>, _> = words.filter(|word| !word.is_empty()).map(str::parse).collect();
        lengths.map_err(|_| ParseError::expected("lengths such as 5, 4, 3, 3, 2", text))?.try_into()
    }
}
