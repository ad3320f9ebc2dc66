//! What a player can do on a turn.

use crate::State;
use crate::text::{ParseError, one_of};
use serde::Serialize;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Fly,
    Call,
}

/// A flight to a state or a call into one, read from text such as `fly 3` or `Call New South Wales`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Move {
    pub action: Action,
    pub state: State,
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (action, state) = (text.trim().split_once(char::is_whitespace))
            .ok_or_else(|| ParseError::expected("a move such as \"fly 3\" or \"call QLD\"", text))?;
        let action = one_of(&[("fly", Action::Fly), ("call", Action::Call)], action)?;
        Ok(Self { action, state: state.parse()? })
    }
}
