//! The bot protocol: a turn a line out, an answer a line back.

use super::fault::{Cause, MOST_BLANK_LINES};
use common::console::{Line, read_line};
use find_your_dogs::{Move, Turn};
use std::io::{BufReader, BufWriter, Write};
use std::process::{ChildStdin, ChildStdout};
use std::{thread, time::Duration};

/// Failed writes are ignored: a bot that has closed its input is found out by what it answers, or fails to.
pub struct Wire {
    to_bot: BufWriter<ChildStdin>,
    from_bot: BufReader<ChildStdout>,
}

impl Wire {
    pub fn new(input: ChildStdin, output: ChildStdout) -> Self {
        Self { to_bot: BufWriter::new(input), from_bot: BufReader::new(output) }
    }

    /// The turn goes out with the next question.
    pub fn tell(&mut self, turn: &Turn) {
        _ = serde_json::to_writer(&mut self.to_bot, turn);
        _ = self.to_bot.write_all(b"\n");
    }

    /// A move, or none for `quit`. A line too many is seen only if it has arrived, which a pause makes likely.
    pub fn ask(&mut self, turn: &Turn, pause: Option<Duration>) -> Result<Option<Move>, Cause> {
        self.tell(turn);
        _ = self.to_bot.flush();
        pause.into_iter().for_each(thread::sleep);
        let answer = understand(&next_answer(&mut self.from_bot)?)?;
        if self.from_bot.buffer().trim_ascii().is_empty() { Ok(answer) } else { Err(Cause::OutOfTurn) }
    }

    /// A move left over shows that the bot's answers were out of step. Any other last words are harmless.
    pub fn hang_up(self) -> Result<(), Cause> {
        let Self { to_bot, mut from_bot } = self;
        drop(to_bot);
        while let Ok(line) = next_answer(&mut from_bot) {
            if understand(&line).is_ok() {
                return Err(Cause::OutOfTurn);
            }
        }
        Ok(())
    }
}

fn next_answer(from_bot: &mut BufReader<ChildStdout>) -> Result<String, Cause> {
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

fn understand(line: &str) -> Result<Option<Move>, Cause> {
    (!line.trim().eq_ignore_ascii_case("quit")).then(|| line.parse()).transpose().map_err(Cause::Junk)
}
