//! Finds hand-in codes in whatever came back.

use crate::ParseError;
use crate::course::HandIn;
use crate::course::hand_in::code::{PREFIX, body_of};
use catalogue::text;
use serde::Serialize;
use tsify::Tsify;

/// Of one file or one paste.
pub const MOST_BYTES: usize = 20_000_000;
/// The most codes in a class. That many still fit in a browser's storage.
const MOST_CODES: usize = 10_000;
/// A damaged code may claim any length. This is enough to show its name and to tell it from another.
const LONGEST_DAMAGED: usize = 400;

/// A code, whole or damaged.
///
/// @internal
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Found {
    pub code: String,
    /// Its source and line.
    pub place: String,
}

/// Only A to Z and digits count, so quote marks, line breaks and the text's encoding don't matter.
/// `held` is the number of codes that the class has already.
pub fn find_codes(source: &str, text: &[u8], held: usize) -> Result<Vec<Found>, ParseError> {
    if text.len() > MOST_BYTES {
        return Err(ParseError::new(text!("class.too-large", source = source)));
    }
    let (letters, line_ends) = letters_of(text);
    let mut found = Vec::new();
    let mut read_to = 0;
    for (start, _) in letters.match_indices(PREFIX) {
        let Some((version, rest)) = letters[start + PREFIX.len()..].split_at_checked(1) else { continue };
        // A whole code may hold the prefix by chance.
        if start < read_to || version.parse::<u8>().is_err() {
            continue;
        }
        if held + found.len() >= MOST_CODES {
            return Err(ParseError::new(text!("class.too-many", source = source)));
        }
        let body = body_of(rest);
        let mut code = format!("{PREFIX}{version}-{body}");
        if HandIn::read(&code).is_ok() {
            read_to = start + PREFIX.len() + body.len();
        } else {
            code.truncate(LONGEST_DAMAGED);
        }
        let line = line_ends.partition_point(|&end| end as usize <= start) + 1;
        found.push(Found { code, place: text!("class.place", source = source, line = line) });
    }
    Ok(found)
}

/// In lower case, and how many of them come before each line break.
fn letters_of(text: &[u8]) -> (String, Vec<u32>) {
    let mut letters = String::new();
    let mut line_ends = Vec::new();
    for &byte in text {
        if byte.is_ascii_alphanumeric() {
            letters.push(byte.to_ascii_lowercase().into());
        } else if byte == b'\n' {
            line_ends.push(letters.len() as u32);
        }
    }
    (letters, line_ends)
}
