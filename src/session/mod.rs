//! One visit to one element: which hunt opens, what counts, and what the player may do next.
//!
//! The page plays on a [`Game`] of its own, and shows the session each change.

mod daily;
mod opening;
mod overview;

pub use opening::Origin;
pub use overview::{ActivityProgress, Overview, StoredGame};

use crate::coach::Solvers;
use crate::course::{Activity, HuntResult};
use crate::progress::Attempts;
use crate::setup::Setup;
use crate::{Game, ParseError, Preset, SaveError, Seed, Settings};
use catalogue::text;
use opening::first_hunt;

pub struct Session {
    setup: Setup,
    /// As it was last dealt or followed.
    game: Game,
    activity: Option<Activity>,
    /// An activity that a gradebook holds can't be started again.
    is_graded: bool,
    /// Whether this is the attempt at a daily hunt that counts, and is not yet over.
    is_at_stake: bool,
    /// Whether the settings name one particular hunt.
    is_named: bool,
    /// The code of the `save` setting.
    shared: Option<String>,
    origin: Origin,
    /// What was wrong with the settings or the stored hunt.
    problem: Option<String>,
}

impl Session {
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Counts whatever has happened to the game since it was last shown, outside an activity.
    pub fn follow(&mut self, game: &Game, attempts: &mut Attempts) {
        if self.setup.is_free_play() {
            let left = self.left_for(game).filter(|left| left.status().moves > 0);
            left.iter().chain([game]).for_each(|game| attempts.record(game));
        }
        self.game = game.clone();
        self.note_stake(attempts);
    }

    /// The same within one, which needs the coach. A deal that is skipped unplayed counts too, or it could be dodged.
    pub fn follow_activity(&mut self, game: &Game, solvers: &mut Solvers) {
        let has_ended = game.is_over() && !self.game.is_over();
        let ended = self.left_for(game).or_else(|| has_ended.then(|| game.clone()));
        if let Some((activity, ended)) = self.activity.as_mut().zip(ended) {
            activity.count(&ended, solvers);
            if self.is_graded {
                activity.fit_gradebook();
            }
        }
        self.game = game.clone();
    }

    /// Takes up what another tab has `stored`, or has made of the daily hunt. Returns whether the game has changed.
    pub fn catch_up(&mut self, stored: Option<&str>, attempts: &Attempts) -> bool {
        let mut has_changed = stored.is_some_and(|stored| self.resume(stored).is_ok());
        if let Some(later) = self.later_attempt(attempts) {
            (self.game, has_changed) = (later, true);
        }
        self.note_stake(attempts);
        has_changed
    }

    /// Whether a stored record is of this same hunt or activity, at any stage.
    pub fn is_same_game(&self, stored: &str) -> bool {
        self.read(stored).is_ok_and(|(game, activity)| {
            activity.is_some() || game.settings().seed == self.game.settings().seed
        })
    }

    /// Deals a new hunt of the player's choice.
    fn choose(&mut self, preset: Preset) -> Result<(), ParseError> {
        self.game = self.chosen_hunt(preset, None)?;
        Ok(())
    }

    /// Deals the preset that the player last chose, unless an author has set the hunt.
    pub fn prefer(&mut self, preset: &str) -> Result<(), ParseError> {
        match preset.parse() {
            Ok(preset) if self.setup.is_free_play() => self.choose(preset),
            _ => Ok(()),
        }
    }

    /// A code that deals the current hunt again from its start, and gives nothing away.
    pub fn deal_code(&self) -> String {
        Game::new(Settings { trace: false, ..self.game.settings().clone() }).save()
    }

    /// Clears an activity, and deals its first hunt again.
    pub fn start_again(&mut self) -> Result<(), ParseError> {
        if !self.is_graded {
            self.activity = self.setup.hunts.map(Activity::new);
            (self.game, _) = first_hunt(&self.setup)?;
        }
        Ok(())
    }

    /// A scored hunt has one attempt, so there is no Reset, and no going back, until all are done.
    pub fn is_scoring(&self) -> bool {
        self.activity.as_ref().is_some_and(|activity| !activity.is_done())
    }

    pub fn check_retry(&self) -> Result<(), &'static str> {
        if self.is_scoring() { Err(text!("refusal.retry")) } else { Ok(()) }
    }

    /// What this hunt would score if the player quit now, if it would be scored at all.
    pub fn score_for_quitting(&self, solvers: &mut Solvers) -> Option<u8> {
        HuntResult::of(&self.abandoned()?, solvers).score
    }

    fn abandoned(&self) -> Option<Game> {
        let mut game = self.game.clone();
        game.quit().ok().map(|_| game)
    }

    /// Walking away from a hunt is quitting it.
    fn left_for(&self, game: &Game) -> Option<Game> {
        (game.settings().seed != self.game.settings().seed).then(|| self.abandoned())?
    }

    fn resume(&mut self, stored: &str) -> Result<(), SaveError> {
        (self.game, self.activity) = self.read(stored)?;
        Ok(())
    }

    /// An activity's record holds its results as well as its current hunt.
    fn read(&self, stored: &str) -> Result<(Game, Option<Activity>), SaveError> {
        let mut activity = self.activity.as_ref().map(|activity| Activity::new(activity.hunts));
        let game = match &mut activity {
            Some(activity) => activity.resume(stored),
            None => Game::load(stored),
        };
        Ok((game?, activity))
    }

    /// The player's preset, with the author's names and coach.
    fn chosen_hunt(&self, preset: Preset, seed: Option<Seed>) -> Result<Game, ParseError> {
        let usual = first_hunt(&self.setup)?.0.settings().clone();
        Ok(Game::new(Settings { seed: seed.unwrap_or(usual.seed), preset, rules: preset.rules(), ..usual }))
    }
}
