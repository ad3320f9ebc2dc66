//! Seeds, and the series of games that each one begins.

use crate::text::{BadLine, ParseError, quoted, short_line};
use catalogue::sentence;
use serde::{Serialize, Serializer};
use std::{fmt, str::FromStr};

const LONGEST: usize = 64;

/// Text that decides a game. Spaces and the case of A to Z make no difference to it.
///
/// Round 2 of the series `week-3` has the seed `week-3~2`, so every round can be replayed alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seed {
    series: String,
    round: u32,
}

impl Seed {
    /// Six random letters and digits, or nothing where the system has no randomness to give.
    pub fn random() -> Option<Self> {
        // No vowels, so no rude words; nothing that looks like 0 or 1.
        const LETTERS: &[u8] = b"23456789bcdfghjkmnpqrstvwxyz";
        let mut bytes = [0; 6];
        getrandom::fill(&mut bytes).ok()?;
        let series = bytes.iter().map(|&byte| char::from(LETTERS[usize::from(byte) % LETTERS.len()]));
        Some(Self { series: series.collect(), round: 1 })
    }

    /// Its place in its series, from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    #[doc(hidden)]
    pub fn is_of_series(&self, other: &Self) -> bool {
        self.series == other.series
    }

    /// Rounds count from 1.
    #[doc(hidden)]
    pub fn in_round(&self, round: u32) -> Self {
        Self { series: self.series.clone(), round }
    }

    pub fn next(&self) -> Self {
        Self { series: self.series.clone(), round: self.round.checked_add(1).unwrap_or(2) }
    }
}

/// For where any seed will do.
impl Default for Seed {
    fn default() -> Self {
        Self { series: "0".into(), round: 1 }
    }
}

impl FromStr for Seed {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (series, round) = split_round_number(text.trim()).unwrap_or((text, 1));
        let series = short_line(series, LONGEST).map_err(|fault| match fault {
            BadLine::Length => sentence!("bad.seed-length", most = LONGEST, found = quoted(series)),
            BadLine::ControlCharacter => sentence!("bad.seed-control", found = quoted(series)),
        });
        Ok(Self { series: series.map_err(ParseError::new)?.into(), round })
    }
}

/// Only a suffix that `Display` would write counts, so `a~1` and `a~02` begin series of their own.
fn split_round_number(text: &str) -> Option<(&str, u32)> {
    let (series, number) = text.rsplit_once('~')?;
    let round: u32 = number.parse().ok()?;
    (round > 1 && !series.is_empty() && round.to_string() == number).then_some((series, round))
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.round {
            1 => f.write_str(&self.series),
            round => write!(f, "{}~{round}", self.series),
        }
    }
}

impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
