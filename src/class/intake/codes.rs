//! Finds hand-in codes in text.

use crate::course::hand_in::code::{PREFIX, body_of, content_of, letters_of, read_name, split, start_of};
use crate::course::packing::read_number;
use rustc_hash::FxHashMap;

/// A damaged code may claim any length. This is enough to show its name and to tell it from another.
const LONGEST_DAMAGED: usize = 400;
/// No activity makes a longer one.
const LONGEST: usize = 30_000;
/// After "fydh1-", fewer letters in a row are a word, and not what is left of a code.
const SHORTEST_DAMAGED: usize = 16;

pub struct Code {
    pub text: String,
    /// Where it first came, from 1.
    pub line: usize,
    pub copies: usize,
    pub is_whole: bool,
}

/// Each different one, up to one more than `most`. Inside a code only letters and digits count, so quote marks and line
/// breaks don't matter.
pub fn codes_in(text: &str, most: usize) -> Vec<Code> {
    let letters = letters_of(text);
    let mut line = 1;
    let mut places = text.bytes().enumerate().filter_map(|(offset, byte)| {
        line += usize::from(byte == b'\n');
        byte.is_ascii_alphanumeric().then_some((offset, line))
    });
    let mut found = FxHashMap::<String, (usize, Code)>::default();
    let (mut placed, mut read_to) = (0, 0);
    for (start, _) in letters.match_indices(PREFIX) {
        let Some((version, rest)) = letters[start + PREFIX.len()..].split_at_checked(1) else { continue };
        // A whole code may hold the prefix by chance.
        if start < read_to || version.parse::<u8>().is_err() || found.len() > most {
            continue;
        }
        let Some((offset, line)) = places.nth(start - placed) else { break };
        placed = start + 1;
        let body = body_of(&rest[..rest.len().min(LONGEST)]);
        let mut code = format!("{PREFIX}{version}-{body}");
        let is_whole = content_of(body).is_some();
        if is_whole {
            read_to = start + PREFIX.len() + body.len();
        } else if looks_like_a_code(&text.as_bytes()[offset..]) {
            // Its length may be the damaged part.
            let kept = body.len().clamp(SHORTEST_DAMAGED, LONGEST_DAMAGED);
            code = format!("{PREFIX}{version}-{}", &rest[..kept]);
        } else {
            continue;
        }
        let order = found.len();
        found
            .entry(code.clone())
            .or_insert((order, Code { text: code, line, copies: 0, is_whole }))
            .1
            .copies += 1;
    }
    let mut found: Vec<_> = found.into_values().collect();
    found.sort_by_key(|(order, _)| *order);
    found.into_iter().map(|(_, code)| code).collect()
}

fn looks_like_a_code(text: &[u8]) -> bool {
    let body = text.get(PREFIX.len() + 1..).and_then(|rest| rest.strip_prefix(b"-"));
    body.and_then(|body| body.get(..SHORTEST_DAMAGED))
        .is_some_and(|start| start.iter().all(u8::is_ascii_alphanumeric))
}

/// The name comes first, so it often survives whatever damaged the rest.
pub fn name_in(code: &str) -> Option<String> {
    let start = start_of(split(code)?.1);
    let mut bytes = start.iter();
    read_number(&mut bytes)?;
    read_name(&mut bytes)
}
