//! Which hunt a visit opens with. `shelf` is what is stored for these settings: a line each, the newest last.

use super::Session;
use crate::course::Activity;
use crate::progress::Day;
use crate::setup::{BadSetting, Setup};
use crate::{Game, ParseError};
use catalogue::text;

/// Where the first hunt came from.
///
/// @internal
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, tsify::Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    Dealt,
    Resumed,
    /// Dealt, because what was stored can't be read.
    Unreadable,
    /// Resumed, but from before the teacher replaced the package with one of other settings.
    Outdated,
}

impl Session {
    /// Deals the hunt that the settings name. Whatever is wrong with them, a hunt opens.
    pub fn open(setup: Setup, is_graded: bool) -> Result<Self, ParseError> {
        let activity =
            setup.hunts.filter(|_| setup.save.is_none() && setup.question_set.is_none()).map(Activity::new);
        let (game, problem) = first_hunt(&setup)?;
        let is_named = problem.is_none() && (setup.is_seeded || setup.save.is_some());
        let shared = (is_named && setup.save.is_some()).then(|| game.save());
        let (is_at_stake, origin) = (false, Origin::Dealt);
        Ok(Self { setup, game, activity, is_graded, is_at_stake, is_named, shared, origin, problem })
    }

    /// Goes on from what was `stored`, in place of the hunt just dealt.
    pub fn reopen(&mut self, stored: &str) {
        let set = self.game.settings().clone();
        if let Err(cause) = self.resume(stored) {
            let first = self.problem.take().map(|problem| problem + " ").unwrap_or_default();
            (self.origin, self.problem) =
                (Origin::Unreadable, Some(first + &text!("notice.unreadable", cause = cause)));
            return;
        }
        let played = self.game.settings();
        let is_as_set = (played.rules, played.coach) == (set.rules, set.coach)
            && (!self.is_named || played.seed.is_of_series(&set.seed));
        self.origin = if self.is_graded && !is_as_set { Origin::Outdated } else { Origin::Resumed };
        self.problem = None;
    }

    /// The line that a new visit goes on from, in place of the hunt just dealt.
    pub fn line_to_open<'a>(&self, shelf: &'a str) -> Option<&'a str> {
        let (mut best, mut most, mut unreadable) = (None, 0, None);
        for line in shelf.split_terminator('\n') {
            let stored = self.read(line);
            // It is explained, unless the player has played on since.
            unreadable = stored.is_err().then_some(line);
            let progress = match stored {
                // Tabs could once part ways, and leave a record each. The furthest is the one that counts.
                Ok((game, Some(activity))) => activity.progress(&game),
                Ok((game, None)) if !self.is_named || game.continues(&self.game) => 0,
                _ => continue,
            };
            if progress >= most {
                (best, most) = (Some(line), progress);
            }
        }
        unreadable.or(best)
    }

    /// The unfinished hunt to offer beside this one. A daily hunt has its own button, so it gives way to any other.
    pub fn other_hunt<'a>(&self, shelf: &'a str) -> Option<&'a str> {
        let (own, mut other) = (self.game.save(), None);
        for line in shelf.split_terminator('\n').filter(|line| *line != own) {
            if Game::load(line).is_ok_and(|game| other.is_none() || Day::of(&game.settings().seed).is_none())
            {
                other = Some(line);
            }
        }
        other
    }

    /// Leaves the hunt on the shelf, and goes back to the one that the settings name, or else to a new one.
    pub fn go_home(&mut self, shelf: &str) -> Result<(), ParseError> {
        if self.activity.is_none() {
            (self.game, _) = first_hunt(&self.setup)?;
            if let Some(line) = self.line_to_open(shelf).filter(|_| self.is_named) {
                _ = self.resume(line);
            }
        }
        Ok(())
    }
}

/// The hunt that the settings name, or else a classic one, and what was wrong.
pub(super) fn first_hunt(setup: &Setup) -> Result<(Game, Option<String>), ParseError> {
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
pub(super) fn why_unscored(setup: &Setup) -> Option<String> {
    let fault = setup.faults.iter().find(|fault| fault.setting == "hunts" && setup.save.is_none())?;
    Some(text!("notice.bad-hunts", setting = fault.setting, cause = fault.cause))
}
