//! The wrapping of a save code: its game, its version, and its bytes with a checksum.

use crate::dice::fnv1a;
use base64ct::{Base64UrlUnpadded, Encoding};
use catalogue::{Value, sentence};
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

impl From<SaveError> for Value {
    fn from(error: SaveError) -> Self {
        Self::Sentence(match error {
            SaveError::Empty => sentence!("save.empty"),
            SaveError::TooLong => sentence!("save.too-long"),
            SaveError::NotThisGame(game) => sentence!("save.not-this-game", game = game),
            SaveError::LaterVersion(game) => sentence!("save.later-version", game = game),
            SaveError::Damaged => sentence!("save.damaged"),
            SaveError::Impossible => sentence!("save.impossible"),
        })
    }
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Value::from(*self).fmt(f)
    }
}

impl std::error::Error for SaveError {}

/// Reads the bytes of one version, or refuses them.
pub type Reader<T> = fn(&mut Iter<u8>) -> Option<T>;

pub struct Format<T: 'static> {
    pub title: &'static str,
    pub prefix: &'static str,
    /// One for each version, from 1. Codes are written in the last, so a version rises only by adding its reader.
    pub readers: &'static [Reader<T>],
}

impl<T> Format<T> {
    pub fn seal(&self, mut bytes: Vec<u8>) -> String {
        bytes.extend(checksum(&bytes));
        format!("{}{}-{}", self.prefix, self.readers.len(), Base64UrlUnpadded::encode_string(&bytes))
    }

    pub fn read(&self, code: &str) -> Result<T, SaveError> {
        if code.chars().nth(LONGEST_CODE).is_some() {
            return Err(SaveError::TooLong);
        }
        self.read_any_length(code)
    }

    pub fn read_any_length(&self, code: &str) -> Result<T, SaveError> {
        // Mail and chat wrap long lines.
        let code: String = code.chars().filter(|letter| !letter.is_whitespace()).collect();
        let rest = match code.strip_prefix(self.prefix) {
            Some(rest) => rest,
            None if code.is_empty() => return Err(SaveError::Empty),
            None if self.prefix.starts_with(&code) => return Err(SaveError::Damaged),
            None => return Err(SaveError::NotThisGame(self.title)),
        };
        let (version, body) = rest.split_once('-').ok_or(SaveError::Damaged)?;
        let reader = for_version(self.readers, version, self.title)?;
        let bytes = Base64UrlUnpadded::decode_vec(body).map_err(|_| SaveError::Damaged)?;
        match bytes.split_last_chunk() {
            Some((content, sum)) if *sum == checksum(content) => {
                reader(&mut content.iter()).ok_or(SaveError::Impossible)
            }
            _ => Err(SaveError::Damaged),
        }
    }
}

/// The reader that a stored version number calls for, from a list that begins with version 1.
pub fn for_version<'a, R>(readers: &'a [R], version: &str, title: &'static str) -> Result<&'a R, SaveError> {
    let index = version.parse::<u32>().ok().and_then(|version| version.checked_sub(1));
    readers.get(index.ok_or(SaveError::Damaged)? as usize).ok_or(SaveError::LaterVersion(title))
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

pub fn checksum(bytes: &[u8]) -> [u8; 4] {
    (fnv1a(bytes.iter().copied()) as u32).to_le_bytes()
}
