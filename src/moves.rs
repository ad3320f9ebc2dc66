//! What a player can do on a turn.

use crate::State;
use catalogue::sentence;
use common::text::{ParseError, one_of, quoted, same_words};
use serde::Serialize;
use std::str::FromStr;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Fly,
    Call,
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        one_of(&[("fly", Self::Fly), ("f", Self::Fly), ("call", Self::Call), ("c", Self::Call)], text)
    }
}

/// A flight to a state or a call into one, read from text such as `fly 3`, `f3` or `Call into New South Wales`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Tsify)]
pub struct Move {
    pub action: Action,
    pub state: State,
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (verb, rest) = first_word(text);
        let action = (verb.parse().ok().filter(|_| !rest.is_empty()))
            .ok_or_else(|| ParseError::new(sentence!("bad.move", found = quoted(text.trim()))))?;
        let state = match first_word(rest) {
            (word, state) if same_words(word, "to") || same_words(word, "into") => state,
            _ => rest,
        };
        Ok(Self { action, state: state.parse()? })
    }
}

/// The letters that the text begins with, and the rest.
fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    let end = text.find(|letter: char| !letter.is_alphabetic());
    let (word, rest) = end.and_then(|end| text.split_at_checked(end)).unwrap_or((text, ""));
    (word, rest.trim())
}
