//! Paragraphs, laid out for reading.

use std::io::{IsTerminal, stdout};

/// Leaves room for an indent in 80 columns.
const WIDTH: usize = 77;

/// Only a terminal gets line breaks, so that a sentence in a file stays on one line.
pub fn wrapped(text: &str) -> String {
    if stdout().is_terminal() { textwrap::fill(text, WIDTH) } else { text.into() }
}
