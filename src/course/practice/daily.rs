//! One puzzle a day, from the date alone. `tests/samples/daily-puzzles.txt` pins a year of them.

use super::search::{Likeness, Puzzle, Wanted, search};
use crate::progress::Day;
use common::Dice;

/// The moves needed, from Monday. Sunday's is on a new map, since the classic one has none so long.
const WEEK: [u8; 7] = [2, 3, 3, 4, 4, 5, 6];
const SUNDAY: u8 = 6;
/// Far more than any day of this century needs.
const TRIES: usize = 500;

impl Puzzle {
    pub fn of_day(day: Day) -> Option<Self> {
        let wanted = Wanted { moves: WEEK[usize::from(day.weekday())], is_classic: day.weekday() != SUNDAY };
        let mut dice = Dice::for_purpose(&day.seed(), "daily puzzle");
        // The player starts from each state in turn, so nearly four weeks pass before a puzzle can come again.
        let start = (day.week() + 4 * i32::from(day.weekday())).rem_euclid(8) as u8 + 1;
        let is_new = |(_, belief): &Likeness| belief.location.number() == start;
        // A search may settle for a near miss.
        (0..TRIES)
            .filter_map(|_| search(wanted, &mut dice, is_new))
            .find(|puzzle| puzzle.moves == wanted.moves)
    }
}
