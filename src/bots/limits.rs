//! What a bot may use over its whole run, in the workshop and when a class is marked.

use std::time::Duration;

pub const MOST_MEGABYTES: u64 = 512;
/// A hunt has about ten moves, so this is some 30 ms for each.
const TIME_FOR_A_HUNT: Duration = Duration::from_millis(300);
const LEAST_TIME: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub enum Limit {
    Time(Duration),
    /// In megabytes.
    Memory(u64),
    /// In megabytes and in files.
    Folder(u64, u32),
    Threads(usize),
}

pub fn time_for_run(games: u32) -> Duration {
    (TIME_FOR_A_HUNT * games).max(LEAST_TIME)
}
