//! The dogs and Jarnaby, as a value.

use crate::{Event, Senses};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// One of the two that are hidden.
///
/// @internal
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Who {
    Dogs,
    Jarnaby,
}

impl Who {
    pub(crate) const BOTH: [Self; 2] = [Self::Dogs, Self::Jarnaby];

    pub(crate) fn other(self) -> Self {
        if self == Self::Dogs { Self::Jarnaby } else { Self::Dogs }
    }

    pub(crate) fn is_heard(self, senses: Senses) -> bool {
        if self == Self::Dogs { senses.barking } else { senses.music }
    }

    pub(crate) fn runs_at(self, event: Event) -> bool {
        match self {
            Self::Dogs => matches!(event, Event::StartledDogs | Event::GoodCall),
            Self::Jarnaby => event == Event::MetJarnaby,
        }
    }
}
