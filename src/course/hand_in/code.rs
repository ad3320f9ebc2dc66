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
const READERS: &[Reader<HandIn>] = &[read_v1];
/// Eight letters hold five bytes.
const BLOCK: usize = 8;

// What follows the title.
const OWN_DEALS: u8 = 0;
const SAME_DEALS: u8 = 1;
const QUESTIONS: u8 = 2;

impl HandIn {
    pub fn code(&self) -> String {
        let mut content = Vec::new();
        write_text(&mut content, &self.name);
        write_text(&mut content, &self.assignment);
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

    /// From a code as [`crate::course::find_codes`] gives it.
    pub fn read(code: &str) -> Result<Self, SaveError> {
        let (version, body) = split(code).ok_or(SaveError::Damaged)?;
        let reader = for_version(READERS, version, TITLE)?;
        let bytes = Base32Unpadded::decode_vec(body).map_err(|_| SaveError::Damaged)?;
        let mut bytes = bytes.iter();
        let length = read_number(&mut bytes);
        match bytes.as_slice().split_last_chunk() {
            Some((content, sum)) if length == Some(bytes.len()) && *sum == checksum(content) => {
                reader(&mut content.iter()).ok_or(SaveError::Impossible)
            }
            _ => Err(SaveError::Damaged),
        }
    }
}

/// The letters of a code's body, from the start of a run of letters that may go on after it.
pub fn body_of(letters: &str) -> &str {
    let end = letters.find(|letter| !matches!(letter, 'a'..='z' | '2'..='7')).unwrap_or(letters.len());
    let start = start_of(&letters[..end.min(BLOCK)]);
    let mut rest = start.iter();
    let bytes = read_number(&mut rest).map_or(0, |length| length.saturating_add(start.len() - rest.len()));
    &letters[..end.min(bytes.saturating_mul(BLOCK).div_ceil(5))]
}

/// The name comes first, so it often survives whatever damaged the rest.
pub fn name_in(code: &str) -> Option<String> {
    let start = start_of(split(code)?.1);
    let mut bytes = start.iter();
    read_number(&mut bytes)?;
    read_name(&mut bytes)
}

fn split(code: &str) -> Option<(&str, &str)> {
    code.strip_prefix(PREFIX)?.split_once('-')
}

fn start_of(body: &str) -> Vec<u8> {
    let blocks = body.get(..body.len() / BLOCK * BLOCK).unwrap_or_default();
    Base32Unpadded::decode_vec(blocks).unwrap_or_default()
}

fn read_name(bytes: &mut Iter<u8>) -> Option<String> {
    short_line(&read_text::<String>(bytes)?, LONGEST_NAME).ok().map(String::from)
}

fn read_v1(bytes: &mut Iter<u8>) -> Option<HandIn> {
    let name = read_name(bytes)?;
    let assignment = read_text::<String>(bytes)?;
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
    (!assignment.contains(char::is_control)).then_some(HandIn { name, assignment, activity })
}
