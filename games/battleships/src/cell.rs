//! Squares of the grid, and their names.

use crate::Size;
use common::text::{ParseError, quoted};
use serde::{Deserialize, Serialize, Serializer};
use std::{fmt, str::FromStr};
use tsify::Tsify;

const SIDE: u8 = Size::LARGEST.get();

/// A square of the largest grid. `B7` is in the second row and the seventh column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(try_from = "String")]
#[tsify(type = "string")]
pub struct Cell(pub(crate) u8);

impl Cell {
    pub const COUNT: usize = (SIDE * SIDE) as usize;

    /// Both count from 0.
    pub fn new(row: u8, column: u8) -> Option<Self> {
        (row < SIDE && column < SIDE).then(|| Self(row * SIDE + column))
    }

    pub(crate) fn from_index(index: u8) -> Option<Self> {
        Self::new(index / SIDE, index % SIDE)
    }

    pub(crate) fn index(self) -> u8 {
        self.0
    }

    pub fn row(self) -> u8 {
        self.0 / SIDE
    }

    pub fn column(self) -> u8 {
        self.0 % SIDE
    }

    pub fn row_letter(self) -> char {
        char::from(b'A' + self.row())
    }

    pub(crate) fn step(self, down: i8, across: i8) -> Option<Self> {
        Self::new(self.row().checked_add_signed(down)?, self.column().checked_add_signed(across)?)
    }

    /// Reads `B7`, `b 7`, `7B`, or a row and a column such as `2 7`.
    pub fn read(text: &str, size: Size) -> Result<Self, ParseError> {
        let (row, column) = numbers(text).ok_or_else(|| {
            ParseError::expected("a square such as B7, or a row and a column such as 2 7", text.trim())
        })?;
        let from_zero = |number: u32| (1..=size.get().into()).contains(&number).then(|| number as u8 - 1);
        let cell = from_zero(row).zip(from_zero(column)).and_then(|(row, column)| Self::new(row, column));
        cell.ok_or_else(|| ParseError::new(size.off_board(&quoted(text.trim()))))
    }
}

/// The row and the column, counted from 1.
fn numbers(text: &str) -> Option<(u32, u32)> {
    let is_gap = |letter: char| letter.is_whitespace() || ",;:()".contains(letter);
    let text = text.trim_matches(is_gap);
    let number = |digits: &str| digits.trim_matches(is_gap).parse().ok();
    match text.split_once(|letter: char| letter.is_ascii_alphabetic()) {
        Some((digits, "") | ("", digits)) => {
            let letter = text.bytes().find(u8::is_ascii_alphabetic)?.to_ascii_uppercase();
            Some((u32::from(letter - b'A') + 1, number(digits.trim_start_matches('-'))?))
        }
        Some(_) => None,
        None => text.split_once(is_gap).and_then(|(row, column)| number(row).zip(number(column))),
    }
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::read(text, Size::LARGEST)
    }
}

impl TryFrom<String> for Cell {
    type Error = ParseError;

    fn try_from(text: String) -> Result<Self, ParseError> {
        text.parse()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.row_letter(), self.column() + 1)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
