//! Everything that is chosen before a hunt.

use crate::{Names, Placement, Preset, Rules, Seed};
use common::text::{ParseError, one_of};
use serde::Serialize;
use std::str::FromStr;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Settings {
    #[tsify(type = "string")]
    pub seed: Seed,
    /// The name that `rules` started from. Only `rules` decides play.
    pub preset: Preset,
    pub rules: Rules,
    /// A fixed deal, for this hunt only.
    pub start: Option<Placement>,
    pub names: Names,
    pub coach: Coach,
    /// Asks the front end to log each step, hidden positions included.
    pub trace: bool,
}

impl Settings {
    /// The classic game.
    pub fn new(seed: Seed) -> Self {
        Self::from_preset(seed, Preset::Classic)
    }

    pub fn from_preset(seed: Seed, preset: Preset) -> Self {
        let rules = preset.rules();
        let names = Names::default();
        Self { seed, preset, rules, start: None, names, coach: Coach::Always, trace: false }
    }

    pub(crate) fn for_next_hunt(&self) -> Self {
        Self { seed: self.seed.next(), start: None, ..self.clone() }
    }
}

/// When a coach may help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Coach {
    Always,
    /// Only once the hunt is over.
    After,
}

impl FromStr for Coach {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        one_of(&[("always", Self::Always), ("after", Self::After)], text)
    }
}
