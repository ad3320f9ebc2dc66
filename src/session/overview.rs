//! What a page needs to know of a session, as plain data.

use super::{Origin, Session, opening::why_unscored};
use crate::course::HuntResult;
use crate::{Coach, Note, State, States, Status, notes};
use serde::Serialize;
use tsify::Tsify;

/// @internal
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    pub origin: Origin,
    /// What was wrong with the settings or the stored hunt.
    pub problem: Option<String>,
    pub skips_start: bool,
    pub opens_review: bool,
    pub is_free_play: bool,
    /// Whether every move so far came with the `save` setting, and so is someone else's.
    pub is_shared: bool,
    pub is_daily: bool,
    /// Whether the streak hangs on this hunt.
    pub is_at_stake: bool,
    pub assignment: Option<String>,
    pub is_scoring: bool,
    pub is_coach_on: bool,
    /// The states that a move may be tried on. A dazed player can't tell which are connected.
    pub destinations: Vec<State>,
    /// Those that the player may look at, which a daze takes away.
    pub notes: Vec<Note>,
    /// The states called in vain since the dogs last ran, which a daze takes away too.
    #[tsify(type = "State[]")]
    pub missed: States,
    pub moves_left: Option<u16>,
    /// The length of the log.
    pub turn_count: u32,
    pub activity: Option<ActivityProgress>,
    pub record: StoredGame,
}

/// @internal
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ActivityProgress {
    pub hunts: u8,
    pub to_go: u8,
    pub results: Vec<HuntResult>,
    pub score: Option<u8>,
    pub may_start_again: bool,
}

/// What to store.
///
/// @internal
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StoredGame {
    pub text: String,
    pub is_over: bool,
    /// Whether a later visit should resume it.
    pub lasts: bool,
}

impl Session {
    pub fn overview(&self) -> Overview {
        let Self { setup, game, origin, .. } = self;
        let activity = self.activity.as_ref().map(|activity| ActivityProgress {
            hunts: activity.hunts.get(),
            to_go: activity.hunts_to_go(),
            results: activity.results.clone(),
            score: activity.score(),
            may_start_again: !self.is_graded,
        });
        let Status { senses, moves, .. } = game.status();
        let is_offered = |&state: &State| senses.is_none_or(|senses| senses.connections.contains(state));
        let record = self.record();
        let is_shared = self.shared.as_ref() == Some(&record.text);
        Overview {
            origin: *origin,
            problem: self.problem.clone().or_else(|| why_unscored(setup)),
            skips_start: setup.autostart || *origin == Origin::Resumed || game.steps.len() > 1,
            opens_review: setup.review && is_shared && game.is_over(),
            is_free_play: setup.is_free_play(),
            is_shared,
            is_daily: self.is_daily(),
            is_at_stake: self.is_at_stake,
            assignment: setup.assignment.clone(),
            is_scoring: self.is_scoring(),
            is_coach_on: game.settings().coach == Coach::Always,
            destinations: State::all().filter(is_offered).collect(),
            notes: senses.map(|_| game.notes()).unwrap_or_default(),
            missed: senses.map(|_| notes::missed(&game.steps)).unwrap_or_default(),
            moves_left: game.settings().rules.move_limit.map(|limit| u16::from(limit.get()) - moves),
            turn_count: game.steps.len() as u32,
            activity,
            record,
        }
    }

    fn record(&self) -> StoredGame {
        let (game, is_over) = (&self.game, self.game.is_over());
        match &self.activity {
            // An activity's results are worth keeping between hunts too.
            Some(activity) => StoredGame { text: activity.save(game), is_over, lasts: true },
            None => StoredGame { text: game.save(), is_over, lasts: !is_over && game.status().moves > 0 },
        }
    }
}
