//! A date on the player's own calendar. Written as `2027-01-01`, it is that day's seed.

use crate::{ParseError, Seed};
use catalogue::{Value, sentence};
use common::text::quoted;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};
use time::Date;
use tsify::Tsify;

/// @internal
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Tsify)]
#[serde(into = "String", try_from = "String")]
#[tsify(type = "string")]
pub struct Day(Date);

impl Day {
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        Date::from_calendar_date(year.into(), month.try_into().ok()?, day).ok().map(Self)
    }

    /// The day whose daily hunt has this seed.
    pub fn of(seed: &Seed) -> Option<Self> {
        Self::read(&seed.to_string())
    }

    pub(crate) fn read(text: &str) -> Option<Self> {
        let (year, rest) = text.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
            .filter(|day| day.to_string() == text)
    }

    pub fn seed(self) -> Seed {
        self.to_string().parse().unwrap_or_default()
    }

    pub fn plus(self, days: i32) -> Self {
        Date::from_julian_day(self.0.to_julian_day() + days).map_or(self, Self)
    }

    /// Monday is 0.
    pub fn weekday(self) -> u8 {
        self.0.weekday().number_days_from_monday()
    }

    /// It rises by one each Monday.
    pub(crate) fn week(self) -> i32 {
        self.0.to_julian_day().div_euclid(7)
    }

    /// Every day of its month.
    pub fn month(self) -> Vec<Self> {
        (1..=31).filter_map(|day| self.0.replace_day(day).ok().map(Self)).collect()
    }
}

/// Earlier than any day of play.
impl Default for Day {
    fn default() -> Self {
        Self(Date::MIN)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.0.to_calendar_date();
        write!(f, "{year:04}-{:02}-{day:02}", u8::from(month))
    }
}

impl FromStr for Day {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::read(text).ok_or_else(|| ParseError::new(sentence!("bad.date", found = quoted(text))))
    }
}

impl TryFrom<String> for Day {
    type Error = ParseError;

    fn try_from(text: String) -> Result<Self, ParseError> {
        text.parse()
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl From<Day> for Value {
    fn from(day: Day) -> Self {
        Self::Date(day.to_string())
    }
}
