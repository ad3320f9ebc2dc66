//! Plays the hunts with a bot, and keeps the standing where the clock can see it.

use super::{fault::Cause, scores::Scores, wire::Wire};
use crate::words;
use find_your_dogs::{Event, Game, Move, Phase, Settings, Turn};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

/// Refused moves don't count towards the 500, so they need a limit of their own. Guessing on the thinnest map has
/// about one chance in 400 billion of reaching it.
pub const MOST_REFUSALS: u32 = 200;

/// How far the marking has come.
pub struct Standing {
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

pub fn lock(standing: &Mutex<Standing>) -> MutexGuard<'_, Standing> {
    standing.lock().expect("neither thread panics")
}

pub fn referee(standing: &Mutex<Standing>, games: u32, mut bot: Wire) -> Option<Cause> {
    let Err(cause) = play(standing, games, &mut bot) else { return bot.hang_up().err() };
    // Closing its pipes before it is killed would make it crash, and mislead its author.
    std::mem::forget(bot);
    Some(cause)
}

fn play(standing: &Mutex<Standing>, games: u32, bot: &mut Wire) -> Result<(), Cause> {
    for hunt in 1..=games {
        let mut turn = lock(standing).begin(hunt);
        while turn.reveal.is_none() {
            // A bot that answers endings is best caught at its first, before it plays out of step.
            let pause = (hunt == 2 && turn.event == Event::Started).then_some(Duration::from_millis(50));
            let answer = bot.ask(&turn, pause)?;
            turn = lock(standing).apply(answer)?;
        }
        bot.tell(&turn);
    }
    Ok(())
}

impl Standing {
    pub fn new(settings: &Settings, trace: bool) -> Self {
        let (game, scores, waited) =
            (Game::new(settings.clone()), Scores::new(settings.rules), Duration::ZERO);
        Self { game, hunt: 1, turn: 1, waited, scores, first_endless: None, refusals: 0, trace }
    }

    fn begin(&mut self, hunt: u32) -> Turn {
        (self.hunt, self.turn, self.refusals) = (hunt, 1, 0);
        let turn = if hunt == 1 { self.game.turn() } else { self.game.play_again() };
        self.hand_over(turn)
    }

    /// No move means quitting.
    fn apply(&mut self, answer: Option<Move>) -> Result<Turn, Cause> {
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
