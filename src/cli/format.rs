//! Numbers and paragraphs, laid out for reading.

use std::io::{IsTerminal, stdout};

/// Leaves room for an indent in 80 columns.
const WIDTH: usize = 77;

pub fn thousands(count: u32) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", thousands(count / 1000), count % 1000) }
}

/// Only a terminal gets line breaks, so that a sentence in a file stays on one line.
pub fn wrapped(text: &str) -> String {
    if stdout().is_terminal() { textwrap::fill(text, WIDTH) } else { text.into() }
}
