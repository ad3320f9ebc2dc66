//! The daily hunt. Its first attempt is the one that counts, whichever tab or address it is played in.

use super::Session;
use crate::progress::{Attempts, Day};
use crate::{Game, ParseError, Preset};

impl Session {
    /// Deals the day's hunt, or goes back to the first attempt at it.
    pub fn choose_daily(&mut self, today: Day, attempts: &Attempts) -> Result<(), ParseError> {
        self.game = match attempts.first(&today.seed()) {
            Some(first) => first,
            None => self.chosen_hunt(Preset::Classic, Some(today.seed()))?,
        };
        Ok(())
    }

    /// Deals a fresh hunt if this is a daily one, whose own series would give the same next hunt on every visit.
    pub fn leave_daily(&mut self) -> Result<bool, ParseError> {
        let is_daily = self.is_daily();
        if is_daily {
            self.choose(Preset::Classic)?;
        }
        Ok(is_daily)
    }

    /// The finished attempt that counts, if this is a daily hunt.
    pub fn daily_result(&self, attempts: &Attempts) -> Option<Game> {
        self.first_attempt(attempts).filter(Game::is_over)
    }

    pub(super) fn is_daily(&self) -> bool {
        self.setup.is_free_play() && Day::of(&self.game.settings().seed).is_some()
    }

    /// The first attempt, if it has gone further elsewhere. A second go at a finished one is left alone.
    pub(super) fn later_attempt(&self, attempts: &Attempts) -> Option<Game> {
        self.first_attempt(attempts).filter(|first| {
            if first.is_over() { self.is_at_stake } else { first.progress() > self.game.progress() }
        })
    }

    pub(super) fn note_stake(&mut self, attempts: &Attempts) {
        self.is_at_stake = self.is_daily() && !self.game.is_over() && self.daily_result(attempts).is_none();
    }

    fn first_attempt(&self, attempts: &Attempts) -> Option<Game> {
        self.is_daily().then(|| attempts.first(&self.game.settings().seed))?
    }
}
