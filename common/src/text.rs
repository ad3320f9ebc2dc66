//! Reading what people type, and writing messages about it.

use catalogue::{Value, sentence};
use icu_properties::props::{BinaryProperty, DefaultIgnorableCodePoint};
use std::fmt;

/// Text that can't be read as the value wanted, with the cause in plain words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(Value);

impl ParseError {
    pub fn new(cause: impl Into<Value>) -> Self {
        Self(cause.into())
    }

    pub fn expected(wanted: &str, found: &str) -> Self {
        Self::new(format!("Expected {wanted}, not {}.", quoted(found)))
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for ParseError {}

impl From<ParseError> for Value {
    fn from(error: ParseError) -> Self {
        error.0
    }
}

/// The start of someone's text, safe to print in a message.
pub fn quoted(text: &str) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { '\u{fffd}' } else { letter });
    let start: String = letters.by_ref().take(32).collect();
    format!("\"{start}{}\"", if letters.next().is_some() { "…" } else { "" })
}

/// Compares without regard to spacing or the case of A to Z.
pub fn same_words(a: &str, b: &str) -> bool {
    a.split(char::is_whitespace).flat_map(folded).eq(b.split(char::is_whitespace).flat_map(folded))
}

/// Only ASCII is folded, because Unicode's tables change between releases and seeds must not.
pub(crate) fn folded(text: &str) -> impl Iterator<Item = u8> {
    text.bytes().filter(|byte| !byte.is_ascii_whitespace()).map(|byte| byte.to_ascii_lowercase())
}

pub enum BadLine {
    Length,
    ControlCharacter,
}

/// Trims a seed or a name, and checks that it is one line of 1 to `most` characters.
pub fn short_line(text: &str, most: usize) -> Result<&str, BadLine> {
    let text = text.trim();
    if text.is_empty() || text.chars().nth(most).is_some() {
        Err(BadLine::Length)
    } else if text.chars().any(char::is_control) {
        Err(BadLine::ControlCharacter)
    } else {
        Ok(text)
    }
}

/// The choice that the text names.
pub fn one_of<T: Copy>(choices: &[(&str, T)], text: &str) -> Result<T, ParseError> {
    let found = choices.iter().find(|(name, _)| same_words(name, text));
    found.map(|&(_, choice)| choice).ok_or_else(|| {
        let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
        ParseError::new(sentence!("bad.choice", choices = names.join(", "), found = quoted(text)))
    })
}

/// The choice that has the text among its words.
pub fn synonym_of<T: Copy>(choices: &[(&str, T)], text: &str) -> Option<T> {
    let found = choices.iter().find(|(words, _)| words.split(' ').any(|word| same_words(word, text)));
    found.map(|&(_, choice)| choice)
}

pub fn listed(items: impl IntoIterator<Item: fmt::Display>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

/// A spreadsheet runs text that begins with one of these signs, unless an apostrophe comes first.
pub fn inert(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{text}", if is_formula { "'" } else { "" })
}

/// Without it at the start, Excel reads a CSV in the computer's own code page.
pub const BYTE_ORDER_MARK: char = '\u{feff}';

pub fn thousands(count: u32) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", thousands(count / 1000), count % 1000) }
}

/// Whether a name would show as nothing at all: as spaces, fillers, or marks that only steer other letters.
pub fn is_invisible(text: &str) -> bool {
    // The blank pattern of Braille is a letter to Unicode, but draws nothing.
    text.chars().all(|letter| {
        letter.is_whitespace() || DefaultIgnorableCodePoint::for_char(letter) || letter == '\u{2800}'
    })
}
