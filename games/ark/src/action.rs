//! What an animal can be asked to do, and what comes of it.

use common::text::{ParseError, one_of};
use serde::Serialize;
use std::{fmt, str::FromStr};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Sound,
    Hunt,
    Talk,
    Come,
    Eat,
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        use Action::*;
        one_of(&[("sound", Sound), ("hunt", Hunt), ("talk", Talk), ("come", Come), ("eat", Eat)], text)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Outcome {
    pub message: String,
    /// In kilograms.
    pub gained: u32,
}

/// Why nothing happened. Each carries the species.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    IsWild(&'static str),
    IsTame(&'static str),
    NeedsName(&'static str),
    BadName(ParseError),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::IsWild(species) => write!(f, "The {species} is wild. It can only make its sound and hunt."),
            Self::IsTame(species) => write!(f, "The {species} is tame, and doesn't hunt."),
            Self::NeedsName(species) => write!(f, "The {species} needs a name first."),
            Self::BadName(cause) => cause.fmt(f),
        }
    }
}

impl std::error::Error for Refusal {}
