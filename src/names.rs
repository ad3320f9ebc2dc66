//! What the dogs and the villain are called.

use catalogue::{Value, sentence, text};
use common::text::{BadLine, ParseError, quoted, short_line};
use serde::Serialize;
use std::{fmt, str::FromStr};
use tsify::Tsify;

const LONGEST: usize = 24;

/// One line of 1 to 24 characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Name(String);

impl FromStr for Name {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let name = short_line(text, LONGEST).map_err(|fault| match fault {
            BadLine::Length => sentence!("bad.name-length", most = LONGEST, found = quoted(text)),
            BadLine::ControlCharacter => sentence!("bad.name-control", found = quoted(text)),
        });
        Ok(Self(name.map_err(ParseError::new)?.into()))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<&Name> for Value {
    fn from(name: &Name) -> Self {
        name.0.as_str().into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Names {
    pub dogs: [Name; 2],
    pub villain: Name,
}

impl Default for Names {
    fn default() -> Self {
        let dogs = [Name(text!("name.first-dog").into()), Name(text!("name.second-dog").into())];
        Self { dogs, villain: Name(text!("name.villain").into()) }
    }
}
