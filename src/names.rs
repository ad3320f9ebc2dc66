//! What the dogs and the villain are called.

use catalogue::text;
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
            BadLine::Length => text!("bad.name-length", most = LONGEST, found = quoted(text)),
            BadLine::ControlCharacter => text!("bad.name-control", found = quoted(text)),
        });
        Ok(Self(name.map_err(ParseError::new)?.into()))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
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
        let dogs =
            [Name(text!(english "name.first-dog").into()), Name(text!(english "name.second-dog").into())];
        Self { dogs, villain: Name(text!(english "name.villain").into()) }
    }
}
