//! Numbers and paragraphs, laid out for reading.

use std::io::{IsTerminal, stdout};

/// Leaves room for an indent in 80 columns.
const WIDTH: usize = 77;

pub fn counted(count: impl Into<u32>, noun: &str) -> String {
    let count = count.into();
    format!("{} {noun}{}", thousands(count), if count == 1 { "" } else { "s" })
}

pub fn thousands(count: u32) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", thousands(count / 1000), count % 1000) }
}

/// Never rounds to a certainty.
pub fn percent(chance: f64) -> String {
    let least = if chance > 1e-9 && chance < 1.0 - 1e-9 { 0.1 } else { 0.0 };
    format!("{:.1}%", (chance * 100.0).clamp(least, 100.0 - least))
}

/// Only a terminal gets line breaks, so that a sentence in a file stays on one line.
pub fn wrapped(text: &str) -> String {
    if stdout().is_terminal() { textwrap::fill(text, WIDTH) } else { text.into() }
}
