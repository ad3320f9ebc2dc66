//! What a player's attempts add up to.

use super::{Attempts, Day};
use crate::{Phase, Preset};
use serde::Serialize;
use std::iter::successors;
use tsify::Tsify;

/// @internal
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Statistics {
    pub presets: Vec<PresetTotals>,
    /// The run of daily hunts won, up to today or yesterday.
    pub streak: u32,
    pub daily_wins: u32,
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
        // Today breaks the streak only once it has been lost.
        let mut days_won = Vec::new();
        let mut latest = today.previous();
        let mut is_yesterday_open = false;
        let mut unreadable = 0;
        for attempt in attempts.all() {
            unreadable += u32::from(attempt.is_none());
            let Some(game) = attempt else { continue };
            let day = Day::of(&game.settings().seed);
            if !game.is_over() {
                is_yesterday_open |= day == Some(today.previous());
                continue;
            }
            let totals = &mut presets[game.settings().preset as usize];
            totals.played += 1;
            // A player who has flown west may have played up to two days ahead of the calendar.
            latest = day.filter(|day| *day > latest && day.previous().previous() <= today).unwrap_or(latest);
            if game.phase() == Phase::Won {
                totals.add_win(game.status().moves);
                days_won.extend(day.filter(|day| !days_won.contains(day)));
            }
        }
        // Nor does a hunt that has run on past midnight.
        if is_yesterday_open && latest == today.previous() {
            latest = latest.previous();
        }
        let streak =
            successors(Some(latest), |day| Some(day.previous())).take_while(|day| days_won.contains(day));
        Self {
            presets: presets.into(),
            streak: streak.count() as u32,
            daily_wins: days_won.len() as u32,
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
