//! The hand-in code. `docs/saves.md` gives its layout.
//!
//! It is letters and digits in one case, and it says how long it is. So nothing that chat, mail or a spreadsheet puts
//! around it or through it matters.

use super::{HandIn, LONGEST_NAME};
use crate::SaveError;
use crate::course::packing::{read_number, read_saves, write_number, write_saves};
use crate::course::{Activity, Hunts, Questions};
use crate::save::TITLE;
use crate::setup::HuntCount;
use base32ct::{Base32Unpadded, Encoding};
use common::save::{Reader, checksum, for_version, read_text, write_text};
use common::text::short_line;
use std::slice::Iter;

pub const PREFIX: &str = "fydh";
/// One for each version, from 1. A version is one digit.
const READERS: &[Reader<HandIn>] = &[read_v1, read_v2];
/// Eight letters hold five bytes.
const BLOCK: usize = 8;

// What follows the title.
const OWN_DEALS: u8 = 0;
const SAME_DEALS: u8 = 1;
const QUESTIONS: u8 = 2;

impl HandIn {
    pub fn code(&self) -> String {
        let mut content = Vec::new();
        for text in [&self.name, &self.id, &self.attempt, &self.assignment] {
            write_text(&mut content, text);
        }
        match &self.activity {
            Activity::Hunts(Hunts { count, is_seeded, saves, .. }) => {
                content.extend([if *is_seeded { SAME_DEALS } else { OWN_DEALS }, count.get()]);
                write_saves(&mut content, saves);
            }
            Activity::Questions(questions) => {
                content.push(QUESTIONS);
                content.extend(questions.bytes());
            }
        }
        content.extend(checksum(&content));
        let mut bytes = Vec::new();
        write_number(&mut bytes, content.len());
        bytes.extend(content);
        format!("{PREFIX}{}-{}", READERS.len(), Base32Unpadded::encode_string(&bytes))
    }

    /// From a code in lower case, with nothing between its letters.
    pub fn read(code: &str) -> Result<Self, SaveError> {
        let (version, body) = split(code).ok_or(SaveError::Damaged)?;
        let reader = for_version(READERS, version, TITLE)?;
        reader(&mut content_of(body).ok_or(SaveError::Damaged)?.iter()).ok_or(SaveError::Impossible)
    }

    /// The first code in a text, if it has one.
    pub fn first_in(text: &str) -> Option<Result<Self, SaveError>> {
        let letters = letters_of(text);
        let (version, rest) = letters.split_once(PREFIX)?.1.split_at_checked(1)?;
        Some(Self::read(&format!("{PREFIX}{version}-{}", body_of(rest))))
    }
}

/// Only these count inside a code.
pub fn letters_of(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase()).collect()
}

/// The letters of a code's body, from the start of a run of letters that may go on after it.
pub fn body_of(letters: &str) -> &str {
    let end = letters.find(|letter| !matches!(letter, 'a'..='z' | '2'..='7')).unwrap_or(letters.len());
    let start = start_of(&letters[..end.min(BLOCK)]);
    let mut rest = start.iter();
    let bytes = read_number(&mut rest).map_or(0, |length| length.saturating_add(start.len() - rest.len()));
    &letters[..end.min(bytes.saturating_mul(BLOCK).div_ceil(5))]
}

pub fn start_of(body: &str) -> Vec<u8> {
    let blocks = body.get(..body.len() / BLOCK * BLOCK).unwrap_or_default();
    Base32Unpadded::decode_vec(blocks).unwrap_or_default()
}

/// Nothing, unless its length and its checksum are right.
pub fn content_of(body: &str) -> Option<Vec<u8>> {
    let bytes = Base32Unpadded::decode_vec(body).ok()?;
    let mut bytes = bytes.iter();
    let length = read_number(&mut bytes)?;
    let (content, sum) = bytes.as_slice().split_last_chunk()?;
    (length == bytes.len() && *sum == checksum(content)).then(|| content.into())
}

pub fn split(code: &str) -> Option<(&str, &str)> {
    code.strip_prefix(PREFIX)?.split_once('-')
}

pub fn read_name(bytes: &mut Iter<u8>) -> Option<String> {
    short_line(&read_text::<String>(bytes)?, LONGEST_NAME).ok().map(String::from)
}

fn read_line(bytes: &mut Iter<u8>) -> Option<String> {
    read_text(bytes).filter(|text: &String| !text.contains(char::is_control))
}

fn read_v2(bytes: &mut Iter<u8>) -> Option<HandIn> {
    let (name, id, attempt) = (read_name(bytes)?, read_line(bytes)?, read_line(bytes)?);
    Some(HandIn { id, attempt, ..read_work(name, bytes)? })
}

fn read_v1(bytes: &mut Iter<u8>) -> Option<HandIn> {
    read_work(read_name(bytes)?, bytes)
}

fn read_work(name: String, bytes: &mut Iter<u8>) -> Option<HandIn> {
    let assignment = read_line(bytes)?;
    let activity = match *bytes.next()? {
        deals @ (OWN_DEALS | SAME_DEALS) => {
            let count = HuntCount::new(*bytes.next()?)?;
            let saves = read_saves(bytes)?;
            // No activity has more hunts than can be set.
            HuntCount::new(saves.len().max(1).try_into().ok()?)?;
            Activity::Hunts(Hunts { saves, ..Hunts::new(count, deals == SAME_DEALS) })
        }
        QUESTIONS => Activity::Questions(Questions::read_v1(bytes)?),
        _ => return None,
    };
    Some(HandIn { name, id: String::new(), attempt: String::new(), assignment, activity })
}
