//! The protocol for a bot that calls the referee, as in the workshop. What it has written is heard when it next reads.

use super::{Cause, Fault, Marking, Report, next_answer, no_moves_left, understand};
use crate::Turn;
use std::collections::VecDeque;

/// More than any answer, with all the blank lines allowed before it.
const MOST_UNHEARD: usize = 4096;

pub struct Dialogue {
    pub marking: Marking,
    /// Each with the number of its hunt.
    unread: VecDeque<(u32, Turn)>,
    unheard: Vec<u8>,
    fault: Option<Fault>,
    /// The hunt and the moves made, in the turn that the bot is looking at.
    pub place: (u32, u16),
    /// The same for each line that it was last given.
    given: VecDeque<(u32, u16)>,
}

impl Dialogue {
    pub fn new(mut marking: Marking) -> Self {
        let unread = [(1, marking.begin(1))].into();
        Self { marking, unread, unheard: Vec::new(), fault: None, place: (1, 0), given: VecDeque::new() }
    }

    /// All the input that is waiting: as through a pipe, a hunt's last turn comes with the next one's first. There is
    /// none once the hunts are over, or after a fault.
    pub fn read(&mut self) -> Option<String> {
        if self.unread.is_empty() {
            self.hear(Cause::Silent);
        }
        self.given = self.unread.iter().map(|(hunt, turn)| (*hunt, turn.status.moves)).collect();
        self.place = *self.given.back().filter(|_| self.fault.is_none())?;
        self.unread.drain(..).map(|(_, turn)| Some(serde_json::to_string(&turn).ok()? + "\n")).collect()
    }

    /// Whether the bot owes no answer, so that reading now would be no fault.
    pub fn can_read(&self) -> bool {
        !self.unread.is_empty() || self.unheard.trim_ascii_start().contains(&b'\n') || !self.is_waiting()
    }

    /// The bot has turned to the next line of what it was given.
    pub fn took_line(&mut self) {
        self.place = self.given.pop_front().unwrap_or(self.place);
    }

    pub fn write(&mut self, bytes: &[u8]) {
        let room = MOST_UNHEARD - self.unheard.len();
        self.unheard.extend(bytes.iter().take(room));
        if bytes.len() > room {
            self.hear(Cause::Flooded);
            // Whatever answer came first, the rest was not asked for.
            self.fail(&Cause::Flooded);
        }
    }

    /// The bot will write no more, for this reason. That is no fault once it has answered everything.
    pub fn end(&mut self, cause: &Cause) {
        if self.unheard.contains(&b'\n') {
            self.hear(cause.clone());
        }
        self.fail(cause);
        if let Err(cause) = no_moves_left(&mut &self.unheard[..]) {
            self.fault.get_or_insert(self.marking.fault(&cause));
        }
    }

    pub fn has_failed(&self) -> bool {
        self.fault.is_some()
    }

    pub fn report(&self) -> Report<'_> {
        Report::new(&self.marking, self.fault.clone())
    }

    fn is_waiting(&self) -> bool {
        self.fault.is_none() && self.marking.finished() < self.marking.games
    }

    fn fail(&mut self, cause: &Cause) {
        if self.is_waiting() {
            self.fault = Some(self.marking.fault(cause));
        }
    }

    /// Plays the answer that has been written, or else fails for the reason given.
    fn hear(&mut self, if_none: Cause) {
        if self.is_waiting()
            && let Err(cause) = self.play_answer(if_none)
        {
            self.fail(&cause);
        }
    }

    fn play_answer(&mut self, if_none: Cause) -> Result<(), Cause> {
        let written = std::mem::take(&mut self.unheard);
        let whole = written.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
        let mut lines = &written[..whole];
        let line = next_answer(&mut lines)
            .map_err(|cause| if let Cause::Exited(_) = cause { if_none } else { cause })?;
        let answer = understand(&line)?;
        if !written[whole - lines.len()..].trim_ascii().is_empty() {
            return Err(Cause::OutOfTurn);
        }
        let hunt = self.marking.hunt;
        let turn = self.marking.apply(answer)?;
        let has_ended = turn.reveal.is_some();
        self.unread.push_back((hunt, turn));
        if has_ended && hunt < self.marking.games {
            self.unread.push_back((hunt + 1, self.marking.begin(hunt + 1)));
        }
        Ok(())
    }
}
