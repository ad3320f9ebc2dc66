//! A class is a list of records, to which things are only added. `docs/saves.md` gives their stored form.

use super::students::Identity;
use crate::ParseError;
use catalogue::text;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tsify::Tsify;

/// The first field of a class's file, which holds its version.
const FORMAT: &str = "findYourDogsClass";
const VERSION: u64 = 1;

/// @internal
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Tsify)]
#[serde(tag = "record", rename_all = "camelCase")]
pub enum ClassRecord {
    Code(Found),
    Skipped(Skipped),
    /// A class list, a worksheet or a gradebook, as CSV. It is kept whole, so that it can go back with marks in it.
    List {
        file: String,
        text: String,
    },
    /// What `mark --each` gave each student, in hundredths.
    Bots {
        file: String,
        seed: String,
        scores: Vec<(Identity, Option<u32>)>,
    },
    /// What the teacher has said of something. With no decision, an earlier one is undone.
    Decided {
        about: String,
        label: String,
        decision: Option<Decision>,
    },
    Counts {
        attempt: Counted,
    },
    /// All before this is in a file.
    Saved,
}

/// A code, whole or damaged.
///
/// @internal
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Tsify)]
pub struct Found {
    pub code: String,
    /// Its file, and its line, row or mail.
    pub place: String,
    pub sender: Option<Sender>,
    /// How often it came there.
    pub copies: usize,
}

/// Whose row, folder or mail something came in.
///
/// @internal
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Sender {
    pub identity: Identity,
    /// A row or a Moodle folder is a student's own. A mail may be forwarded, and a file's name may only look like Canvas's.
    pub is_certain: bool,
}

/// A file, a row or a mail that held no code, or couldn't be read.
///
/// @internal
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Tsify)]
pub struct Skipped {
    pub place: String,
    pub sender: Option<String>,
    pub text: String,
}

/// @internal
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Decision {
    Removed,
    /// It was matched to the wrong student.
    InDoubt,
    BelongsTo(Identity),
}

/// Which of a student's attempts at an assignment counts.
///
/// @internal
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Counted {
    #[default]
    Best,
    First,
}

impl ClassRecord {
    pub fn line(&self) -> String {
        serde_json::to_string(self).expect("a record is plain data")
    }

    pub fn of_line(line: &str) -> Self {
        // The first version stored a code, a space and its place.
        if let Some((code, place)) = line.split_once(' ').filter(|_| line.starts_with("fydh")) {
            return Self::Code(Found { code: code.into(), place: place.into(), sender: None, copies: 1 });
        }
        let (place, text) = (text!("class.stored").into(), text!("class.bad-record").into());
        serde_json::from_str(line).unwrap_or(Self::Skipped(Skipped { place, sender: None, text }))
    }
}

pub fn write_file(records: &[ClassRecord]) -> String {
    let records: Vec<_> = records.iter().filter(|record| **record != ClassRecord::Saved).collect();
    json!({ FORMAT: VERSION, "records": records }).to_string()
}

pub fn is_file(bytes: &[u8]) -> bool {
    let (start, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(100)]);
    start.split_once(FORMAT).is_some_and(|(before, _)| before.trim_start().starts_with('{'))
}

/// All of it, or nothing.
pub fn read_file(name: &str, text: &str) -> Result<Vec<ClassRecord>, ParseError> {
    let damaged = |_| ParseError::new(text!("class.file-damaged", source = name));
    let mut file: Value = serde_json::from_str(text).map_err(damaged)?;
    if file[FORMAT].as_u64() > Some(VERSION) {
        return Err(ParseError::new(text!("class.file-later", source = name)));
    }
    serde_json::from_value(file["records"].take()).map_err(damaged)
}
