//! What a player has done in free play: first attempts, the dailies and statistics, and the file that carries them.

mod attempts;
mod dailies;
pub mod file;
mod recent_scores;
mod statistics;

pub use crate::day::Day;
pub use attempts::{Attempts, Replayed};
pub use dailies::{Dailies, DailyAnswer, DailyState};
pub use recent_scores::RecentScores;
pub use statistics::Statistics;
