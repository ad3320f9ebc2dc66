//! What a player has done in free play: first attempts, daily hunts and statistics.

mod attempts;
mod day;
mod form;
mod statistics;

pub use attempts::Attempts;
pub use day::Day;
pub use form::Form;
pub use statistics::Statistics;
