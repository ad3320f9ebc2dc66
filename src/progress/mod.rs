//! What a player has done in free play: first attempts, daily hunts and statistics.

mod attempts;
mod day;
mod recent_scores;
mod statistics;

pub use attempts::Attempts;
pub use day::Day;
pub use recent_scores::RecentScores;
pub use statistics::Statistics;
