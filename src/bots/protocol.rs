//! What a bot may write: one move a line, when it is asked for one.

use super::fault::{Cause, MOST_BLANK_LINES};
use crate::Move;
use common::lines::{Line, read_line};
use std::io::BufRead;

pub fn next_answer(from_bot: &mut impl BufRead) -> Result<String, Cause> {
    for _ in 0..=MOST_BLANK_LINES {
        match read_line(from_bot).unwrap_or(Line::End) {
            Line::Text(text) if text.is_empty() => {}
            Line::Text(text) => return Ok(text),
            Line::TooLong(_) => break,
            Line::End => return Err(Cause::Exited(None)),
        }
    }
    Err(Cause::Flooded)
}

/// A move, or none for `quit`.
pub fn understand(line: &str) -> Result<Option<Move>, Cause> {
    (!line.trim().eq_ignore_ascii_case("quit")).then(|| line.parse()).transpose().map_err(Cause::Junk)
}

/// A move left over shows that the bot's answers were out of step. Any other last words are harmless.
pub fn no_moves_left(from_bot: &mut impl BufRead) -> Result<(), Cause> {
    while let Ok(line) = next_answer(from_bot) {
        if understand(&line).is_ok() {
            return Err(Cause::OutOfTurn);
        }
    }
    Ok(())
}
