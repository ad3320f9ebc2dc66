//! The workshop's ladder, which follows the bot lesson.

use super::Report;
use crate::Mistake;
use serde::Serialize;
use tsify::Tsify;

/// @internal
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    BeatRandom,
    NoRuledOutCalls,
    WinMost,
    ScoreHigh,
}

impl Report<'_> {
    /// Those that it has reached. A bot that stops early reaches none.
    pub fn goals(&self) -> Vec<Goal> {
        // By more than luck.
        let intervals = self.bot.win_interval.zip(self.random.win_interval);
        let beats_random = intervals.is_some_and(|([low, _], [_, high])| low > high);
        // A bot that never calls at all has learnt nothing.
        let calls_soundly = beats_random
            && self.bot.score.is_some()
            && self.mistakes.iter().all(|habit| habit.mistake != Mistake::RuledOutCall);
        let goals = [
            (Goal::BeatRandom, beats_random),
            (Goal::NoRuledOutCalls, calls_soundly),
            (Goal::WinMost, self.bot.win_rate >= Some(0.9)),
            (Goal::ScoreHigh, self.bot.score >= Some(90.0)),
        ];
        let is_whole = self.fault.is_none() && self.bot.games == self.games_asked;
        goals.into_iter().filter_map(|(goal, is_reached)| (is_whole && is_reached).then_some(goal)).collect()
    }
}
