//! What a teacher sets for a class.

mod activity;

pub use activity::{Activity, HuntResult, Hunts};
