//! How far the marking has come.

use super::fault::{Cause, Fault, MOST_REFUSALS};
use super::scores::Scores;
use crate::{Event, Game, Move, Phase, Settings, Solver, Turn};
use std::time::Duration;

/// Added to the time for a bot's first answer.
const TIME_TO_START: Duration = Duration::from_secs(5);

pub struct Marking {
    /// Those of the first hunt.
    pub(super) settings: Settings,
    /// How many hunts to play.
    pub games: u32,
    pub game: Game,
    pub hunt: u32,
    /// Counts the answers asked for in this hunt.
    pub turn: u32,
    pub(super) scores: Scores,
    /// The first hunt that only the 500-move cap ended, and its last turn.
    pub(super) first_endless: Option<(u32, u32)>,
    refusals: u32,
}

impl Marking {
    pub fn new(settings: &Settings, games: u32) -> Self {
        let game = Game::new(settings.clone());
        let scores = Scores::new(Solver::new(settings.rules));
        Self {
            settings: settings.clone(),
            games,
            game,
            hunt: 1,
            turn: 1,
            scores,
            first_endless: None,
            refusals: 0,
        }
    }

    /// With every hunt played by random play and best play, and none by a bot.
    pub fn of_rivals(settings: &Settings, games: u32) -> Self {
        let mut marking = Self::new(settings, games);
        for hunt in 1..=games {
            marking.begin(hunt);
            marking.scores.add_rivals(marking.game.settings());
        }
        marking
    }

    pub fn finished(&self) -> u32 {
        self.scores.bot.games
    }

    /// For the answer that is due, given the usual time.
    pub fn time_allowed(&self, usual: Duration) -> Duration {
        usual
            + if (self.hunt, self.turn, self.finished()) == (1, 1, 0) {
                TIME_TO_START
            } else {
                Duration::ZERO
            }
    }

    pub fn fault(&self, cause: &Cause) -> Fault {
        Fault::new(cause, self.hunt, self.turn, self.game.save())
    }

    pub fn begin(&mut self, hunt: u32) -> Turn {
        self.hunt = hunt;
        self.turn = 1;
        self.refusals = 0;
        if hunt == 1 { self.game.turn() } else { self.game.play_again() }
    }

    /// No move means quitting.
    pub fn apply(&mut self, answer: Option<Move>) -> Result<Turn, Cause> {
        let turn = match answer {
            Some(played) => self.game.play(played),
            None => self.game.quit(),
        };
        let turn = turn.expect("a bot is asked only while the hunt lasts");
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
}
