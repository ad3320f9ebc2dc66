//! How each day's hunt or puzzle went, and the streak that they make.

use super::{Attempts, Day};
use crate::{Game, Phase};
use rustc_hash::FxHashMap;
use serde::Serialize;
use std::{fmt, iter::successors};
use tsify::Tsify;

/// A player who has flown west may have played this many days ahead of the calendar.
const MOST_DAYS_AHEAD: i32 = 2;

/// @internal
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum DailyState {
    #[default]
    Unplayed,
    Begun,
    Lost,
    Won,
}

impl DailyState {
    const NAMES: [(Self, &str); 3] = [(Self::Begun, "begun"), (Self::Lost, "wrong"), (Self::Won, "right")];

    pub(crate) fn of(game: &Game) -> Self {
        match game.phase() {
            Phase::Playing => Self::Begun,
            Phase::Won => Self::Won,
            _ => Self::Lost,
        }
    }

    pub fn is_over(self) -> bool {
        self > Self::Begun
    }
}

/// The first answer to a daily puzzle, as far as it has got. Its stored line is such as `2027-01-04 right f4,c5`.
#[derive(Clone, Debug, PartialEq)]
pub struct DailyAnswer {
    pub day: Day,
    pub state: DailyState,
    pub moves: String,
}

impl DailyAnswer {
    pub fn read(line: &str) -> Option<Self> {
        let mut parts = line.splitn(3, ' ');
        let (day, name) = (Day::read(parts.next()?)?, parts.next()?);
        let (state, _) = DailyState::NAMES.into_iter().find(|(_, own)| *own == name)?;
        Some(Self { day, state, moves: parts.next()?.into() })
    }

    pub fn on(day: Day, lines: &[String]) -> Option<Self> {
        lines.iter().rev().filter_map(|line| Self::read(line)).find(|answer| answer.day == day)
    }

    /// The lines, with this in place of its day's.
    pub fn among(&self, lines: &[String]) -> Vec<String> {
        let others = lines.iter().filter(|line| Self::read(line).is_none_or(|other| other.day != self.day));
        others.cloned().chain([self.to_string()]).collect()
    }
}

impl fmt::Display for DailyAnswer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name =
            DailyState::NAMES.iter().find(|(state, _)| *state == self.state).map_or("", |named| named.1);
        write!(f, "{} {name} {}", self.day, self.moves)
    }
}

/// Those of one kind: hunts, or puzzles.
pub struct Dailies(FxHashMap<Day, DailyState>);

impl Dailies {
    pub fn of_hunts(attempts: Attempts) -> Self {
        Self::new(attempts.dailies())
    }

    pub fn of_puzzles(lines: &[String]) -> Self {
        Self::new(
            lines.iter().filter_map(|line| DailyAnswer::read(line)).map(|answer| (answer.day, answer.state)),
        )
    }

    fn new(days: impl Iterator<Item = (Day, DailyState)>) -> Self {
        let mut all = Self(FxHashMap::default());
        for (day, state) in days {
            all.0.insert(day, state.max(all.on(day)));
        }
        all
    }

    pub fn on(&self, day: Day) -> DailyState {
        self.0.get(&day).copied().unwrap_or_default()
    }

    pub fn wins(&self) -> usize {
        self.0.values().filter(|&&state| state == DailyState::Won).count()
    }

    /// The run of days won. Today breaks it only once it has been lost, and so does a daily that has run on past midnight.
    pub fn streak(&self, today: Day) -> usize {
        let finished =
            (0..=MOST_DAYS_AHEAD).map(|days| today.plus(days)).rfind(|&day| self.on(day).is_over());
        let is_yesterday_open = self.on(today.plus(-1)) == DailyState::Begun;
        let latest = finished.unwrap_or(today.plus(if is_yesterday_open { -2 } else { -1 }));
        successors(Some(latest), |day| Some(day.plus(-1)))
            .take_while(|&day| self.on(day) == DailyState::Won)
            .count()
    }
}
