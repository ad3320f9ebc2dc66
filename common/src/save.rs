//! The wrapping of a save code: its game, its version, and its bytes with a checksum.

use crate::{base64, dice::fnv1a};
use std::{fmt, slice::Iter, str::FromStr};

/// The longest real save is under 1,500 characters.
const LONGEST_CODE: usize = 4096;

/// Why a code can't be loaded. Two of the causes carry the title of the game that tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaveError {
    Empty,
    TooLong,
    NotThisGame(&'static str),
    LaterVersion(&'static str),
    Damaged,
    Impossible,
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (fault, title) = match *self {
            Self::Empty => ("is empty", ""),
            Self::TooLong => ("is too long: the limit is 4,096 characters", ""),
            Self::NotThisGame(title) => ("is not from ", title),
            Self::LaterVersion(title) => ("is from a later version of ", title),
            Self::Damaged => ("is cut short or damaged", ""),
            Self::Impossible => ("holds a setting or a move that the rules don't allow", ""),
        };
        write!(f, "The save {fault}{title}.")
    }
}

impl std::error::Error for SaveError {}

pub struct Format {
    pub title: &'static str,
    pub prefix: &'static str,
    pub version: u32,
}

impl Format {
    pub fn seal(&self, mut bytes: Vec<u8>) -> String {
        bytes.extend(checksum(&bytes));
        format!("{}{}-{}", self.prefix, self.version, base64::encode(&bytes))
    }

    pub fn unseal(&self, code: &str) -> Result<Vec<u8>, SaveError> {
        if code.chars().nth(LONGEST_CODE).is_some() {
            return Err(SaveError::TooLong);
        }
        // Mail and chat wrap long lines.
        let code: String = code.chars().filter(|letter| !letter.is_whitespace()).collect();
        let rest = match code.strip_prefix(self.prefix) {
            Some(rest) => rest,
            None if code.is_empty() => return Err(SaveError::Empty),
            None if self.prefix.starts_with(&code) => return Err(SaveError::Damaged),
            None => return Err(SaveError::NotThisGame(self.title)),
        };
        let (version, body) = rest.split_once('-').ok_or(SaveError::Damaged)?;
        match version.parse::<u32>() {
            Ok(version) if version == self.version => {}
            Ok(version) if version > self.version => return Err(SaveError::LaterVersion(self.title)),
            _ => return Err(SaveError::Damaged),
        }
        let bytes = base64::decode(body).ok_or(SaveError::Damaged)?;
        match bytes.split_last_chunk() {
            Some((content, sum)) if *sum == checksum(content) => Ok(content.to_vec()),
            _ => Err(SaveError::Damaged),
        }
    }
}

/// Seeds and names hold no control characters, so a zero can end them.
pub fn write_text(bytes: &mut Vec<u8>, text: &dyn fmt::Display) {
    bytes.extend(format!("{text}\0").bytes());
}

pub fn read_text<T: FromStr>(bytes: &mut Iter<u8>) -> Option<T> {
    let rest = bytes.as_slice();
    let length = bytes.position(|&byte| byte == 0)?;
    str::from_utf8(&rest[..length]).ok()?.parse().ok()
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    (fnv1a(bytes.iter().copied()) as u32).to_le_bytes()
}
