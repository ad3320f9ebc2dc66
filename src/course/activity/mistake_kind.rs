//! What went wrong in a hunt or in an answer, by name.

use crate::course::Detail;
use crate::who::Who;
use crate::{Action, Mistake};
use catalogue::{Sentence, sentence, text};
use serde::Serialize;

/// The coach's named mistakes, and the ways in which only an answer to a question can be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum MistakeKind {
    MisreadClues,
    Guess,
    TooSlow,
    WeakerMove,
    #[serde(untagged)]
    Named(Mistake),
}

impl MistakeKind {
    pub const ALL: [Self; 10] = [
        Self::Named(Mistake::RuledOutCall),
        Self::Named(Mistake::LongShot),
        Self::Named(Mistake::NeedlessRisk),
        Self::Named(Mistake::StartledDogs),
        Self::Named(Mistake::MissedCall),
        Self::Named(Mistake::IdleFlight),
        Self::MisreadClues,
        Self::Guess,
        Self::TooSlow,
        Self::WeakerMove,
    ];

    pub(crate) fn of_answer(wrong: &Detail) -> Self {
        match wrong {
            Detail::States { .. } => Self::MisreadClues,
            Detail::Move { mistake, .. } => mistake.map_or(Self::WeakerMove, Self::Named),
            Detail::Ending { who: Who::Jarnaby, .. } => Self::Named(Mistake::NeedlessRisk),
            Detail::Ending { played, .. } if played.action == Action::Fly => Self::TooSlow,
            Detail::Ending { played, suspects, .. } if suspects.contains(played.state) => Self::Guess,
            Detail::Ending { .. } => Self::Named(Mistake::RuledOutCall),
        }
    }

    pub fn title(self) -> &'static str {
        self.name().template()
    }

    pub(crate) fn name(self) -> Sentence {
        match self {
            Self::Named(mistake) => mistake.name(),
            Self::MisreadClues => sentence!("slip.misread-clues"),
            Self::Guess => sentence!("slip.guess"),
            Self::TooSlow => sentence!("slip.too-slow"),
            Self::WeakerMove => sentence!("slip.weaker-move"),
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Named(Mistake::RuledOutCall) => text!("meaning.ruled-out-call"),
            Self::Named(Mistake::LongShot) => text!("meaning.long-shot"),
            Self::Named(Mistake::NeedlessRisk) => text!("meaning.needless-risk"),
            Self::Named(Mistake::StartledDogs) => text!("meaning.startled-dogs"),
            Self::Named(Mistake::MissedCall) => text!("meaning.missed-call"),
            Self::Named(Mistake::IdleFlight) => text!("meaning.idle-flight"),
            Self::MisreadClues => text!("meaning.misread-clues"),
            Self::Guess => text!("meaning.guess"),
            Self::TooSlow => text!("meaning.too-slow"),
            Self::WeakerMove => text!("meaning.weaker-move"),
        }
    }
}
