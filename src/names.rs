//! What the dogs and the villain are called.

use common::text::{ParseError, short_line};
use serde::Serialize;
use std::{fmt, str::FromStr};

/// One line of 1 to 24 characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Name(String);

impl FromStr for Name {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        short_line("a name", text, 24).map(|name| Self(name.into()))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Names {
    pub dogs: [Name; 2],
    pub villain: Name,
}

impl Default for Names {
    fn default() -> Self {
        Self { dogs: [Name("Bistol".into()), Name("Poo".into())], villain: Name("Jarnaby Boyce".into()) }
    }
}
