//! How the two dailies stand: today's, a month's, and the one being played.

use crate::progress::{Dailies, DailyState, Day};
use crate::session::{Mode, Session};
use catalogue::{Sentence, sentence};
use serde::Serialize;
use tsify::Tsify;

/// @internal
#[derive(Debug, Serialize, Tsify)]
pub struct TodayView {
    pub day: Day,
    pub hunt: DailyView,
    pub puzzle: DailyView,
}

/// @internal
#[derive(Debug, Serialize, Tsify)]
pub struct DailyView {
    pub state: DailyState,
    pub streak: usize,
}

/// @internal
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CalendarView {
    pub chosen: Day,
    pub days: Vec<CalendarDay>,
    /// Of the first day. Monday is 0.
    pub weekday: u8,
    pub month_before: Day,
    /// Unless it is still to come.
    pub month_after: Option<Day>,
}

/// @internal
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CalendarDay {
    pub day: Day,
    pub hunt: DailyState,
    pub puzzle: DailyState,
    pub is_today: bool,
    pub is_to_come: bool,
}

impl Session {
    pub(super) fn today_view(&self) -> TodayView {
        let view = |all: Dailies| DailyView { state: all.on(self.today), streak: all.streak(self.today) };
        TodayView { day: self.today, hunt: view(self.daily_hunts()), puzzle: view(self.daily_puzzles()) }
    }

    pub(in crate::session) fn calendar_view(&self, chosen: Day) -> CalendarView {
        let (hunts, puzzles) = (self.daily_hunts(), self.daily_puzzles());
        let month = chosen.month();
        let view = |&day: &Day| CalendarDay {
            day,
            hunt: hunts.on(day),
            puzzle: puzzles.on(day),
            is_today: day == self.today,
            is_to_come: day > self.today,
        };
        CalendarView {
            chosen,
            days: month.iter().map(view).collect(),
            weekday: month[0].weekday(),
            month_before: month[0].plus(-1),
            month_after: Some(month[month.len() - 1].plus(1)).filter(|&day| day <= self.today),
        }
    }

    pub(super) fn daily_hunt_caption(&self, mode: &Mode) -> Option<Sentence> {
        let standing = match mode {
            Mode::Hunt(mode) if mode.is_practice => sentence!("daily.practice"),
            Mode::Hunt(_) if self.is_daily() && self.is_out_of_date(&self.game) => {
                sentence!("daily.other-day")
            }
            Mode::Hunt(mode) => sentence!("statistics.streak", count = mode.streak?),
            Mode::Review(mode) => return self.daily_hunt_caption(&mode.before),
            _ => return None,
        };
        Some(sentence!("daily.caption", date = Day::of(&self.game.settings().seed)?).then(standing))
    }

    pub(super) fn daily_puzzle_caption(&self, day: Day, counts: bool, is_other_map: bool) -> Sentence {
        let puzzles = self.daily_puzzles();
        let standing = match puzzles.on(day) {
            _ if !counts => sentence!("daily.other-day"),
            DailyState::Won => sentence!("statistics.streak", count = puzzles.streak(self.today)),
            DailyState::Lost => sentence!("quiz.counted", outcome = sentence!("outcome.wrong")),
            _ => sentence!("quiz.counts"),
        };
        let caption = sentence!("daily.puzzle-caption", date = day).then(standing);
        if is_other_map { caption.then(sentence!("puzzles.elsewhere")) } else { caption }
    }
}
