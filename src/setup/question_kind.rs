//! What can be asked about a position.

use crate::ParseError;
use common::text::one_of;
use serde::{Deserialize, Serialize};
use std::str::FromStr;
use tsify::Tsify;

/// @internal
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum QuestionKind {
    /// Which states could hold the dogs?
    Dogs,
    Jarnaby,
    /// Which move is best?
    Move,
    /// Make sure of a good call in the fewest moves.
    SureWin,
}

impl QuestionKind {
    const NAMED: [(&str, Self); 4] =
        [("dogs", Self::Dogs), ("jarnaby", Self::Jarnaby), ("move", Self::Move), ("sure-win", Self::SureWin)];

    /// Codes hold a kind as its place in this list.
    pub(crate) fn numbered(number: u8) -> Option<Self> {
        Self::NAMED.get(usize::from(number)).map(|named| named.1)
    }

    /// The settings that ask this of a position, as in an address.
    pub fn query(self, save: &str) -> String {
        format!("save={save}&ask={}", Self::NAMED[self as usize].0)
    }
}

impl FromStr for QuestionKind {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        one_of(&Self::NAMED, text)
    }
}
