//! The numbers that a hunt is played by, and the presets that name them.

use crate::Routes;
use catalogue::sentence;
use common::text::{ParseError, one_of, quoted};
use serde::{Deserialize, Serialize};
use std::str::FromStr;
use tsify::Tsify;

/// A whole number from 1 to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Count<const MAX: u8>(u8);

impl<const MAX: u8> Count<MAX> {
    pub fn new(count: u8) -> Option<Self> {
        (1..=MAX).contains(&count).then_some(Self(count))
    }

    pub fn get(self) -> u8 {
        self.0
    }
}

impl<const MAX: u8> FromStr for Count<MAX> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        (text.trim().parse().ok().and_then(Self::new))
            .ok_or_else(|| ParseError::new(sentence!("bad.count", most = MAX, found = quoted(text))))
    }
}

/// Start from a preset's, and change what you like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Rules {
    /// 1 to 5.
    #[tsify(type = "number")]
    pub calls_to_win: Count<5>,
    /// 1 to 5.
    #[tsify(type = "number")]
    pub calls_to_lose: Count<5>,
    /// 1 to 3.
    #[tsify(type = "number")]
    pub daze_moves: Count<3>,
    /// 1 to 40, or none.
    #[tsify(type = "number | null")]
    pub move_limit: Option<Count<40>>,
    #[tsify(type = "[State, State][]")]
    pub routes: Routes,
}

/// Saves hold a preset's number and leave its rules out, so neither may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Preset {
    Classic = 0,
    /// One wrong call loses.
    Careful = 1,
    /// Eight moves.
    Deadline = 2,
}

impl Preset {
    pub(crate) const NAMED: [(&str, Self); 3] =
        [("classic", Self::Classic), ("careful", Self::Careful), ("deadline", Self::Deadline)];

    pub fn rules(self) -> Rules {
        Rules {
            calls_to_win: Count(3),
            calls_to_lose: Count(if self == Self::Careful { 1 } else { 3 }),
            daze_moves: Count(2),
            move_limit: (self == Self::Deadline).then_some(Count(8)),
            routes: Routes::default(),
        }
    }
}

impl FromStr for Preset {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        one_of(&Self::NAMED, text)
    }
}
