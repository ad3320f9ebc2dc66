//! Lines of text from someone else, read safely and made safe to show.

use encoding_rs::UTF_8;
use std::io::{self, BufRead, Read};

/// In bytes, without its line break.
pub const LONGEST_LINE: usize = 1000;

pub enum Line {
    Text(String),
    /// The start of a longer line. The rest is still unread.
    TooLong(String),
    End,
}

pub fn read_line(input: &mut impl BufRead) -> io::Result<Line> {
    let mut bytes = Vec::new();
    input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)?;
    // Windows tools begin their output with a byte order mark.
    let text = UTF_8.decode_with_bom_removal(&bytes).0.trim_end().into();
    Ok(match bytes.last() {
        None => Line::End,
        Some(&last) if last != b'\n' && bytes.len() > LONGEST_LINE => Line::TooLong(text),
        Some(_) => Line::Text(text),
    })
}

/// Someone else's text, without the control characters that would command a terminal.
pub fn printable(text: &str) -> String {
    text.replace(['\t', '\n'], " ").replace(char::is_control, "\u{fffd}")
}
