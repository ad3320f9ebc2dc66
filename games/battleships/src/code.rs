//! The short code that names a match.

use common::Seed;
use common::text::ParseError;
use std::{fmt, str::FromStr};

/// Six letters and digits, always in capitals, so that a proxy sees one path for one match.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Code(String);

impl Code {
    pub fn random() -> Option<Self> {
        Seed::random()?.to_string().parse().ok()
    }
}

impl FromStr for Code {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let code = text.replace(|letter: char| letter.is_whitespace() || letter == '-', "");
        if code.len() == 6 && code.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            Ok(Self(code.to_ascii_uppercase()))
        } else {
            Err(ParseError::expected("a match code of six letters and digits", text.trim()))
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
