//! A date on the player's own calendar. Written as `2027-01-01`, it is that day's seed.

use crate::Seed;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd)]
pub struct Day {
    pub year: u32,
    /// From 1, like the day.
    pub month: u32,
    pub day: u32,
}

impl Day {
    /// The day whose daily hunt has this seed.
    pub fn of(seed: &Seed) -> Option<Self> {
        let text = seed.to_string();
        let mut numbers = text.split('-').map(|digits| digits.parse().ok());
        let day = Self { year: numbers.next()??, month: numbers.next()??, day: numbers.next()?? };
        (day.seed() == *seed).then_some(day)
    }

    pub fn seed(self) -> Seed {
        format!("{:04}-{:02}-{:02}", self.year, self.month, self.day).parse().unwrap_or_default()
    }

    pub fn previous(self) -> Self {
        let Self { year, month, day } = self;
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        match (month, day) {
            (_, 2..) => Self { day: day - 1, ..self },
            (..=1, _) => Self { year: year.saturating_sub(1), month: 12, day: 31 },
            (3, _) => Self { year, month: 2, day: 28 + u32::from(is_leap) },
            (5 | 7 | 10 | 12, _) => Self { year, month: month - 1, day: 30 },
            _ => Self { year, month: month - 1, day: 31 },
        }
    }
}
