//! The secret that holds a seat.

use common::text::ParseError;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// The player makes it up, so a connection that drops before any answer loses nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Token(String);

impl Token {
    pub fn random() -> Option<Self> {
        Some(Self(format!("{:016x}{:016x}", getrandom::u64().ok()?, getrandom::u64().ok()?)))
    }
}

impl FromStr for Token {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.trim();
        let fits = (16..=64).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        fits.then(|| Self(text.into()))
            .ok_or_else(|| ParseError::new("A token is 16 to 64 letters and digits."))
    }
}

impl TryFrom<String> for Token {
    type Error = ParseError;

    fn try_from(text: String) -> Result<Self, ParseError> {
        text.parse()
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
