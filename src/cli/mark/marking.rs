//! How far the marking has come. The referee moves it on, and the clock watches it.

use super::fault::{Cause, Fault, MOST_REFUSALS};
use super::scores::Scores;
use crate::words;
use find_your_dogs::{Event, Game, Move, Phase, Settings, Turn};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

pub struct Marking {
    pub game: Game,
    pub hunt: u32,
    /// Counts the answers asked for in this hunt.
    pub turn: u32,
    /// How long the bot has had for this one.
    pub waited: Duration,
    pub scores: Scores,
    /// The first hunt that only the 500-move cap ended, and its last turn.
    pub first_endless: Option<(u32, u32)>,
    refusals: u32,
    trace: bool,
}

pub fn lock(marking: &Mutex<Marking>) -> MutexGuard<'_, Marking> {
    marking.lock().expect("neither thread panics")
}

impl Marking {
    pub fn new(settings: &Settings, trace: bool) -> Self {
        let (game, scores, waited) =
            (Game::new(settings.clone()), Scores::new(settings.rules), Duration::ZERO);
        Self { game, hunt: 1, turn: 1, waited, scores, first_endless: None, refusals: 0, trace }
    }

    pub fn fault(&self, cause: &Cause) -> Fault {
        Fault::new(cause, self.hunt, self.turn, self.game.save())
    }

    pub fn begin(&mut self, hunt: u32) -> Turn {
        (self.hunt, self.turn, self.refusals) = (hunt, 1, 0);
        let turn = if hunt == 1 { self.game.turn() } else { self.game.play_again() };
        self.hand_over(turn)
    }

    /// No move means quitting.
    pub fn apply(&mut self, answer: Option<Move>) -> Result<Turn, Cause> {
        let turn = match answer {
            Some(played) => self.game.play(played),
            None => self.game.quit(),
        };
        let turn = self.hand_over(turn.expect("a bot is asked only while the hunt lasts"));
        self.refusals = if turn.event == Event::NotConnected { self.refusals + 1 } else { 0 };
        if self.refusals == MOST_REFUSALS {
            return Err(Cause::Stalled);
        }
        if turn.status.phase == Phase::OutOfTime && self.game.settings().rules.move_limit.is_none() {
            self.first_endless.get_or_insert((self.hunt, self.turn));
        }
        match turn.reveal {
            Some(_) => self.scores.add(self.hunt, &self.game),
            None => self.turn += 1,
        }
        Ok(turn)
    }

    fn hand_over(&mut self, turn: Turn) -> Turn {
        if self.trace {
            words::trace(&self.game, &turn);
        }
        self.waited = Duration::ZERO;
        turn
    }
}
