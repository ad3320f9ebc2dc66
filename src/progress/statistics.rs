//! What a player's attempts add up to.

use super::{Attempts, Dailies, DailyState, Day};
use crate::Preset;
use serde::Serialize;
use tsify::Tsify;

/// @internal
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Statistics {
    pub presets: Vec<PresetTotals>,
    /// The run of daily hunts won, up to today or yesterday.
    pub streak: usize,
    pub daily_wins: usize,
    /// Attempts that are damaged, or from a later version.
    pub unreadable: u32,
}

/// @internal
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PresetTotals {
    pub preset: Preset,
    pub played: u32,
    pub won: u32,
    /// The mean, over the hunts that were won.
    pub moves_to_win: Option<f64>,
}

impl Statistics {
    pub fn of(attempts: Attempts, today: Day) -> Self {
        let mut presets =
            Preset::NAMED.map(|(_, preset)| PresetTotals { preset, played: 0, won: 0, moves_to_win: None });
        let mut unreadable = 0;
        for attempt in attempts.outcomes() {
            unreadable += u32::from(attempt.is_none());
            let Some(outcome) = attempt.filter(|outcome| outcome.state.is_over()) else { continue };
            let totals = &mut presets[outcome.preset as usize];
            totals.played += 1;
            if outcome.state == DailyState::Won {
                totals.add_win(outcome.moves);
            }
        }
        let dailies = Dailies::of_hunts(attempts);
        Self {
            presets: presets.into(),
            streak: dailies.streak(today),
            daily_wins: dailies.wins(),
            unreadable,
        }
    }
}

impl PresetTotals {
    fn add_win(&mut self, moves: u16) {
        let total = self.moves_to_win.unwrap_or_default() * f64::from(self.won) + f64::from(moves);
        self.won += 1;
        self.moves_to_win = Some(total / f64::from(self.won));
    }
}
