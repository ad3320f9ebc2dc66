//! One visit to one element: which hunt opens, what counts, and what the player may do next.
//!
//! The page plays on a [`Game`] of its own, and shows the session each change.

mod overview;

pub use overview::{ActivityProgress, Overview, StoredGame};

use crate::course::Activity;
use crate::progress::{Attempts, Day};
use crate::{BadSetting, Game, ParseError, Preset, Seed, Settings, Setup, Solvers};
use catalogue::text;

pub struct Session {
    setup: Setup,
    /// As it was last dealt or followed.
    game: Game,
    activity: Option<Activity>,
    /// An activity that a gradebook holds can't be started again.
    is_graded: bool,
    origin: Origin,
    /// What was wrong with the settings or the stored hunt.
    problem: Option<String>,
}

/// Where the first hunt came from.
///
/// @internal
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, tsify::Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    Dealt,
    /// From the `save` setting.
    Shared,
    Resumed,
    /// Dealt, because what was stored can't be read.
    Unreadable,
}

impl Session {
    /// Resumes what was `stored`, or else deals. Whatever is wrong with either, a hunt opens.
    pub fn open(setup: Setup, stored: Option<&str>, is_graded: bool) -> Result<Self, ParseError> {
        let mut activity = setup.hunts.filter(|_| setup.save.is_none()).map(Activity::new);
        let (dealt, problem) = first_hunt(&setup)?;
        let resumed = stored.map(|stored| match &mut activity {
            Some(activity) => activity.resume(stored),
            None => Game::load(stored),
        });
        let (game, origin, problem) = match resumed {
            Some(Ok(game)) => (game, Origin::Resumed, None),
            Some(Err(cause)) => {
                let first = problem.map(|problem| problem + " ").unwrap_or_default();
                (dealt, Origin::Unreadable, Some(first + &text!("notice.unreadable", cause = cause)))
            }
            None if setup.save.is_some() && problem.is_none() => (dealt, Origin::Shared, None),
            None => (dealt, Origin::Dealt, problem),
        };
        let problem = problem.or_else(|| why_unscored(&setup));
        Ok(Self { setup, game, activity, is_graded, origin, problem })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Counts whatever has happened to the game since it was last shown. Walking away from a hunt is quitting it.
    pub fn follow(&mut self, game: &Game, attempts: &mut Attempts, solvers: &mut Solvers) {
        let has_left = game.settings().seed != self.game.settings().seed;
        // In an activity, skipping a deal unplayed would dodge it.
        if has_left && (self.game.status().moves > 0 || self.activity.is_some()) {
            let mut abandoned = self.game.clone();
            if abandoned.quit().is_ok() {
                self.count(abandoned, attempts, solvers);
            }
        }
        self.count(game.clone(), attempts, solvers);
    }

    /// Deals a new hunt of the player's choice.
    pub fn choose(&mut self, preset: Preset) -> Result<(), ParseError> {
        self.game = self.chosen_hunt(preset, None)?;
        Ok(())
    }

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
        attempts.first(&self.game.settings().seed).filter(|first| self.is_daily() && first.is_over())
    }

    /// A code that deals the current hunt again from its start, and gives nothing away.
    pub fn deal_code(&self) -> String {
        Game::new(Settings { trace: false, ..self.game.settings().clone() }).save()
    }

    /// Clears a finished activity, and deals its first hunt again.
    pub fn start_again(&mut self) -> Result<(), ParseError> {
        if self.may_start_again() {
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

    fn may_start_again(&self) -> bool {
        self.activity.as_ref().is_some_and(Activity::is_done) && !self.is_graded
    }

    fn count(&mut self, game: Game, attempts: &mut Attempts, solvers: &mut Solvers) {
        if self.setup.is_free_play() {
            attempts.record(&game, &self.game);
        }
        if let Some(activity) = self.activity.as_mut().filter(|_| game.is_over() && !self.game.is_over()) {
            activity.count(&game, solvers.for_rules(game.settings().rules));
        }
        self.game = game;
    }

    fn is_daily(&self) -> bool {
        self.setup.is_free_play() && Day::of(&self.game.settings().seed).is_some()
    }

    /// The player's preset, with the author's names and coach.
    fn chosen_hunt(&self, preset: Preset, seed: Option<Seed>) -> Result<Game, ParseError> {
        let usual = first_hunt(&self.setup)?.0.settings().clone();
        Ok(Game::new(Settings { seed: seed.unwrap_or(usual.seed), preset, rules: preset.rules(), ..usual }))
    }
}

/// The hunt that the settings name, or else a classic one, and what was wrong.
fn first_hunt(setup: &Setup) -> Result<(Game, Option<String>), ParseError> {
    let classic = || Setup::default().deal();
    let spoils_hunt = |fault: &&BadSetting| fault.setting != "hunts";
    Ok(match (setup.save.as_deref().map(Game::load), setup.faults.iter().find(spoils_hunt)) {
        (Some(Ok(game)), _) => (game, None),
        (Some(Err(cause)), _) => (classic()?, Some(text!("notice.bad-link", cause = cause))),
        (None, Some(BadSetting { setting, cause })) => {
            (classic()?, Some(text!("notice.bad-setting", setting = setting, cause = cause)))
        }
        (None, None) => (setup.deal()?, None),
    })
}

/// A bad number of hunts leaves the hunt itself as it was set.
fn why_unscored(setup: &Setup) -> Option<String> {
    let fault = setup.faults.iter().find(|fault| fault.setting == "hunts" && setup.save.is_none())?;
    Some(text!("notice.bad-hunts", setting = fault.setting, cause = fault.cause))
}
