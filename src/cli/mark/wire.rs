//! The bot protocol, over a process's pipes.

use find_your_dogs::bots::{Cause, next_answer, no_moves_left, understand};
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

    pub fn hang_up(self) -> Result<(), Cause> {
        let Self { to_bot, mut from_bot } = self;
        drop(to_bot);
        no_moves_left(&mut from_bot)
    }
}
